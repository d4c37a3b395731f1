#include <utility>

#include "room/live/live_room.hpp"

namespace gasthaus::room {

// However full a room is, its host can drop its history.
Outcome<> LiveRoom::check_space_for(SeatId seat, const v1::ClientFrame& command) const {
  if (!command.host().has_drop_history()) {
    return check_size(is_full() ? purpose_of(command, seat, *room_) : Purpose::play);
  }
  // The rules refuse anybody else.
  if (seat == house_seat || room_->roster().viewer(seat).role != v1::ROLE_HOST) return {};
  return services_.size_limit.check_drop(size_, *room_, services_.surroundings.clock.now_ms());
}

// One commit has the host's turn and all that stands in for the turns up to it.
void LiveRoom::drop_history() {
  const stored::v1::RoomRow& progress = room_->roster().room();
  size_.note_cut({.turn = progress.turn(),
                  .seq = progress.seq(),
                  .time_ms = services_.surroundings.clock.now_ms(),
                  .history_bytes = progress.history_bytes()});
  save();

  stored::v1::History log;
  stored::v1::Turn& lines = *log.add_turns();
  for (v1::Event& line : room_->recent_log().lines()) {
    *lines.add_facts()->mutable_event() = std::move(line);
  }
  store::Batch& batch = services_.commit.batch();
  batch.drops.push_back({id_, size_.cut(), log.SerializeAsString()});
  batch.archive = true;

  const v1::Snapshot start = room_->views(Viewer{});
  batch.keyframes.push_back({id_, progress.seq(), progress.turn(), start.SerializeAsString()});
  note_landmark(batch.keyframes.back().snapshot.size());

  services_.on_history_dropped();
  show_fullness();
  // The full room may have refused them.
  retry_errands_later();
}

void LiveRoom::note_kept_bytes(std::uint64_t bytes) {
  size_.note_kept(bytes);
  if (!spoilt_) show_fullness();
}

void LiveRoom::show_fullness() {
  const std::uint32_t percent = services_.size_limit.percent_used(size_, *room_);
  if (attendance_.note_percent_full(percent) && !attendance_.empty()) announce_presence();
}

}  // namespace gasthaus::room
