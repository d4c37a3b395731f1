#include <tuple>
#include <utility>

#include "room/live/live_room.hpp"

namespace gasthaus::room {

void LiveRoom::follow_edits() {
  std::ignore = guarded([&]() -> Outcome<> {
    openings_.forget();
    reopen();
    show_workshop();
    return {};
  });
  tend_errands();
}

void LiveRoom::show_workshop() {
  if (spoilt_ || !room_->games().is_watched()) return;
  for (const SeatId seat : attendance_.seats()) {
    const auto guest = attendance_.player(seat);
    if (guest->stage != Guest::Stage::admitted) continue;
    if (room_->roster().viewer(seat).role != v1::ROLE_HOST) continue;
    v1::ServerFrame frame;
    *frame.mutable_workshop() = room_->games().workshop();
    const std::string shown = std::exchange(guest->workshop_shown, frame.SerializeAsString());
    if (shown != guest->workshop_shown) reply(guest, std::move(frame));
  }
}

}  // namespace gasthaus::room
