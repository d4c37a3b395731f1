#pragma once

#include <cstddef>
#include <deque>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "connection/session.hpp"
#include "live/lobby.hpp"
#include "tests/room/world.hpp"
#include "tests/support/chance.hpp"

namespace gasthaus::tests {

// The real client's session, behind a network that moves only when it is told to.
class Client {
 public:
  Client(std::string room, connection::Credentials credentials, Chance& chance);

  // Does nothing while there is a connection.
  void dial(live::Lobby& lobby);
  void send(v1::ClientFrame command);
  void ask(const v1::ClientFrame& question);

  // Each moves up to `count` messages, and says whether it moved any.
  bool carry_to(live::Lobby& lobby, std::size_t count);
  bool carry_from_server(std::int64_t now_ms, std::size_t count);

  // Puts a command that has been delivered on its way again.
  void repeat_a_command();

  // What was on its way is lost. The server goes on writing until let_server_notice().
  void break_connection();
  void let_server_notice();

  // What the server has sent may still arrive.
  void outlive_server();

  const std::string& room() const { return room_; }
  const connection::RoomView& view() const { return session_.view(); }

  // All that the server has ever put on its connections, whether it arrived or not.
  const std::vector<live::Frame>& frames() const { return frames_; }
  std::size_t unanswered() const { return commands_ - answers_; }

  bool slow = false;  // It does not read.

 private:
  struct Wire final : live::Connection {
    explicit Wire(Client& owner) : client(owner) {}
    live::Encoding encoding() const override { return live::Encoding::binary; }
    void send(live::Frame frame) override;
    void send_opening(live::FrameParts parts) override { send(room::joined(parts)); }
    void close() override { closed = true; }

    Client& client;
    std::shared_ptr<live::Guest> guest;
    std::deque<v1::ClientFrame> to_server;
    std::deque<live::Frame> to_client;
    bool closed = false;
  };

  void flush();

  std::string room_;
  Chance& chance_;
  connection::Session session_;
  std::list<Wire> wires_;  // The last is `wire_`, unless that is null.
  Wire* wire_ = nullptr;
  std::vector<v1::ClientFrame> delivered_;
  std::vector<live::Frame> frames_;
  std::size_t commands_ = 0;
  std::size_t answers_ = 0;
};

}  // namespace gasthaus::tests
