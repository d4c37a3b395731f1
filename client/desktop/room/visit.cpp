#include "desktop/room/visit.hpp"

#include <algorithm>
#include <chrono>

namespace gasthaus::desktop {

connection::News Visit::poll() {
  connection::News news = connection_.poll();
  for (const v1::Ack& ack : news.acks) unanswered_.erase(ack.id());
  return news;
}

std::uint64_t Visit::send(v1::ClientFrame command) {
  const std::uint64_t id = connection_.send(std::move(command));
  if (id != 0) unanswered_.insert(id);
  return id;
}

std::uint64_t Visit::send(const v1::AdventureCommand& command) {
  v1::ClientFrame frame;
  *frame.mutable_adventure() = command;
  return send(std::move(frame));
}

std::uint64_t Visit::send(const v1::TableCommand& command) {
  v1::ClientFrame frame;
  *frame.mutable_table() = command;
  return send(std::move(frame));
}

std::uint64_t Visit::send(const v1::TrayCommand& command) {
  v1::ClientFrame frame;
  *frame.mutable_tray() = command;
  return send(std::move(frame));
}

bool Visit::is_present(std::uint32_t seat) const {
  return std::ranges::count(view().presence.seats(), seat) > 0;
}

std::int64_t Visit::server_ms() const {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count() + view().clock_lead_ms;
}

std::string name_of(const v1::Snapshot& room, std::uint32_t seat) {
  const auto found = std::ranges::find(room.seats(), seat, &v1::Seat::id);
  return found == room.seats().end() ? "" : found->name();
}

bool is_for(const v1::Prompt& prompt, std::uint32_t seat) {
  return std::ranges::count(prompt.seats(), seat) > 0;
}

std::vector<const v1::Prompt*> prompts_to_show(const v1::Snapshot& room, v1::Game game,
                                               std::uint32_t seat) {
  std::vector<const v1::Prompt*> own;
  std::vector<const v1::Prompt*> others;
  for (const v1::Prompt& prompt : room.prompts()) {
    if (prompt.game() != game) continue;
    if (!is_menu(prompt)) {
      (is_for(prompt, seat) ? own : others).push_back(&prompt);
    } else if (is_for(prompt, seat)) {
      return {&prompt};
    }
  }
  return own.empty() ? others : own;
}

}  // namespace gasthaus::desktop
