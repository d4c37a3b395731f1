#include "live/saver.hpp"

#include <algorithm>
#include <utility>

namespace gasthaus::live {
namespace {

constexpr std::chrono::seconds time_between_rounds{3};
constexpr int saves_per_commit = 25;

}  // namespace

Saver::Saver(RoomCache& rooms, Services& services) : rooms_(rooms), services_(services) {
  services.on_work_for_saver = [this] { plan_round(); };
}

void Saver::plan_round() {
  if (next_round_ || rooms_.is_closing()) return;
  next_round_ = services_.runtime.clock.after(time_between_rounds, [this] { begin_round(); });
}

void Saver::begin_round() {
  if (rooms_.is_closing()) return;
  std::vector<std::string> changed;
  for (const auto& [id, room] : rooms_.all()) {
    if (room->room().has_unsaved_changes()) changed.push_back(id);
  }
  if (changed.empty() || !services_.commit.writable()) {
    next_round_.reset();
    if (!services_.commit.writable() || rooms_.let_go_of_empty_rooms()) plan_round();
    return;
  }
  // Neighbours in this order share the pages of the tables.
  std::ranges::sort(changed);
  save_in_slices(std::move(changed));
}

// A few with each commit, so that no command waits long behind them.
void Saver::save_in_slices(std::vector<std::string> rooms) {
  for (int i = 0; i < saves_per_commit && !rooms.empty(); ++i, rooms.pop_back()) {
    if (const auto room = rooms_.find(rooms.back())) room->writer().save();
  }
  if (rooms.empty()) services_.commit.batch().archive = true;
  services_.commit.then([this, rooms = std::move(rooms)](bool committed) mutable {
    if (rooms_.is_closing()) return;
    if (committed && !rooms.empty()) return save_in_slices(std::move(rooms));
    if (committed) rooms_.let_go_of_empty_rooms();
    next_round_.reset();
    plan_round();
  });
}

}  // namespace gasthaus::live
