#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "connection/session.hpp"
#include "tests/load/sender.hpp"

namespace gasthaus::tests {

// The desktop client's session on a socket of the Network. As a Sender it rolls dice, and throws
// if a roll is refused.
class Bot final : public Sender, Socket::Listener {
 public:
  Bot(Network& network, std::string room, connection::Credentials credentials);

  void dial(std::uint16_t port);
  void hang_up();
  bool is_on_line() const { return socket_ != nullptr; }
  bool is_in() const { return is_on_line() && view().status == connection::Status::connected; }

  void send(v1::ClientFrame command);
  std::size_t unanswered() const { return unanswered_; }

  const std::string& room() const { return room_; }
  const connection::RoomView& view() const { return session_.view(); }

  std::function<void(std::string_view bytes)> on_frame;

 private:
  void send_command() override;
  void opened() override;
  void received(std::string_view message) override;
  void closed() override { hang_up(); }
  void flush();

  Network& network_;
  std::string room_;
  connection::Session session_;
  std::unique_ptr<Socket> socket_;
  std::size_t unanswered_ = 0;
};

// Dials those that are not on line, a few at a time, and waits until all are in.
void bring_in(Network& network, const Server& server, std::list<Bot>& bots);

// A host, and then players.
void add_players(Network& network, const live::NewRoom& room, int count, std::list<Bot>& bots);

}  // namespace gasthaus::tests
