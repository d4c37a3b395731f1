#pragma once

#include <memory>
#include <string_view>

#include "live/one_room/seat_recovery.hpp"

namespace gasthaus::live {

// Decides what a hello gets: a seat that it has, a new one, a watcher's place or a refusal.
class Admission {
 public:
  Admission(RoomCore& core, RoomWriter& writer, SeatRecovery& recovery)
      : core_(core), writer_(writer), recovery_(recovery) {}

  // Sets the guest's seat and token. It does not yet count as present.
  Outcome<> find_place(Guest& guest, const v1::Hello& hello);

 private:
  Outcome<> give_new_seat(Guest& guest, std::string_view wish, v1::Role role);

  RoomCore& core_;
  RoomWriter& writer_;
  SeatRecovery& recovery_;
};

// For the connection that had a seat before another took it.
Refusal seat_moved();

}  // namespace gasthaus::live
