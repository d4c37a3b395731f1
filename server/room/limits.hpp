#pragma once

#include <cstddef>
#include <cstdint>

#include "base/allowance.hpp"

// docs/protocol.md lists these for users. Those that an operator can set are in live/limits.hpp.
namespace gasthaus::room {

inline constexpr std::size_t max_room_name_characters = 60;
inline constexpr std::size_t max_name_characters = 32;
inline constexpr std::size_t max_chat_characters = 2000;
inline constexpr std::size_t min_claim_bytes = 16;
inline constexpr std::size_t max_seats_ever = 1000;  // With those that were removed.

// Of the hidden rolls that a reveal puts into the log.
inline constexpr int max_unsealed_rolls = 150;
inline constexpr std::size_t max_unsealed_bytes = std::size_t{256} << 10;

inline constexpr std::size_t max_watcher_chat_characters = 500;
inline constexpr int max_watcher_chat_lines = 100;
inline constexpr Rate chat_per_watcher{0.5, 5};
inline constexpr Rate chat_of_all_watchers{5, 50};

// The largest integer that a JSON number keeps.
inline constexpr std::uint64_t max_command_id = (std::uint64_t{1} << 53) - 1;

// Of a snapshot's log.
inline constexpr std::size_t max_log_lines = 200;
inline constexpr std::size_t max_log_bytes = std::size_t{1} << 20;

}  // namespace gasthaus::room
