#pragma once

#include <functional>
#include <memory>

#include "live/one_room/errand_runner.hpp"
#include "live/one_room/room_writer.hpp"

namespace gasthaus::live {

// Keeps the errands of a room's games going while a player is present.
class Errands {
 public:
  // Plays a command as the house.
  using Play = std::function<Outcome<>(const v1::ClientFrame& command)>;

  Errands(RoomCore& core, RoomWriter& writer, Play play);

  // After anything that may have changed what the games want done.
  void update();

  // For errands that have been refused.
  void retry_later();

 private:
  void play_errand(const v1::ClientFrame& command);

  RoomCore& core_;
  RoomWriter& writer_;
  Play play_;
  ErrandRunner adventure_errands_;
  ErrandRunner table_errands_;
  std::unique_ptr<Alarm> errand_retry_;
};

}  // namespace gasthaus::live
