#pragma once

#include <set>
#include <string>
#include <vector>

#include "connection/connection.hpp"

namespace gasthaus::desktop {

// One stay in a room: the connection, and the questions that the screen asks about it.
class Visit {
 public:
  explicit Visit(const connection::Connection::Options& options)
      : link_(options.link), connection_(options) {}

  connection::News poll();
  void download(std::string path) { connection_.download(std::move(path)); }

  // Each returns the command's id, or 0 if nothing was sent.
  std::uint64_t send(v1::ClientFrame command);
  std::uint64_t send(const v1::AdventureCommand& command);
  std::uint64_t send(const v1::TableCommand& command);
  std::uint64_t send(const v1::TrayCommand& command);
  void send_transient(const v1::ClientFrame& frame) { connection_.send_transient(frame); }

  bool awaits(std::uint64_t command) const { return unanswered_.contains(command); }
  std::size_t unanswered() const { return unanswered_.size(); }

  const connection::RoomView& view() const { return connection_.view(); }
  const connection::Link& link() const { return link_; }
  const v1::Snapshot& snapshot() const { return view().snapshot; }
  std::uint32_t seat() const { return view().seat; }
  bool is_connected() const { return view().status == connection::Status::connected; }
  bool is_host() const { return view().role == v1::ROLE_HOST; }
  bool plays() const { return is_host() || view().role == v1::ROLE_PLAYER; }
  bool is_present(std::uint32_t seat) const;

  // Unix time by the server's clock.
  std::int64_t server_ms() const;

 private:
  connection::Link link_;
  connection::Connection connection_;
  std::set<std::uint64_t> unanswered_;
};

// Empty for a seat that the room does not have.
std::string name_of(const v1::Snapshot& room, std::uint32_t seat);

bool is_for(const v1::Prompt& prompt, std::uint32_t seat);

// A seat opens its menus itself, and they concern nobody else.
inline bool is_menu(const v1::Prompt& prompt) { return prompt.id().contains("/menu/"); }

// The prompts of one game that a seat should see: its own menu, or else its own questions, or else
// those of others to look on at.
std::vector<const v1::Prompt*> prompts_to_show(const v1::Snapshot& room, v1::Game game,
                                               std::uint32_t seat);

}  // namespace gasthaus::desktop
