#pragma once

#include <cstdint>

#include "base/refusal.hpp"
#include "room/live/limits.hpp"
#include "room/room.hpp"

namespace gasthaus::room {

// Beyond its limit, so that a full room's rolls can still be proved and its doors be locked, and so
// that entering it, upon which clients contribute to the dice, ends in no refusal.
inline constexpr std::uint64_t reserve_history_bytes = std::uint64_t{256} << 10;

inline bool is_essential(const v1::ClientFrame& command) {
  return command.has_reveal() || command.has_contribute() || command.has_host();
}

inline Outcome<> check_stored_size(const Room& room, const Limits& limits, bool essential) {
  const std::uint64_t history_bytes = room.roster().room().history_bytes();
  const std::uint64_t limit = limits.stored_bytes;
  if (history_bytes < limit || (essential && history_bytes - limit < reserve_history_bytes)) {
    return {};
  }
  return refuse("room_too_large",
                "This room's history has reached the size that the server allows. You can still "
                "look around. To play on, ask the server's operator to raise limits.room_size, or "
                "open a new room.");
}

}  // namespace gasthaus::room
