#include "room/live/attendance.hpp"

#include <utility>

namespace gasthaus::room {

std::shared_ptr<Guest> Attendance::add(const std::shared_ptr<Guest>& guest) {
  if (guest->seat == 0) {
    watchers_.insert(guest);
    return nullptr;
  }
  auto earlier = std::exchange(players_[guest->seat], guest);
  list_seats();
  return earlier;
}

void Attendance::remove(const std::shared_ptr<Guest>& guest) {
  watchers_.erase(guest);
  const auto player = players_.find(guest->seat);
  if (player == players_.end() || player->second != guest) return;
  players_.erase(player);
  list_seats();
}

v1::Presence Attendance::presence() const {
  v1::Presence presence;
  presence.mutable_seats()->Assign(seats_.begin(), seats_.end());
  presence.set_watchers(static_cast<std::uint32_t>(watchers_.size()));
  return presence;
}

void Attendance::list_seats() {
  seats_.clear();
  for (const auto& [seat, player] : players_) seats_.push_back(seat);
}

}  // namespace gasthaus::room
