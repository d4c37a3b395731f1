#pragma once

#include <cstddef>
#include <cstdint>

// docs/protocol.md lists these for users.
namespace gasthaus::room {

inline constexpr std::size_t max_room_name_characters = 60;
inline constexpr std::size_t max_name_characters = 32;
inline constexpr std::size_t max_chat_characters = 2000;
inline constexpr std::size_t max_note_characters = 300;
inline constexpr std::size_t min_claim_bytes = 16;
inline constexpr std::size_t max_seats = 64;
inline constexpr std::size_t max_other_characters = 100;
inline constexpr std::size_t max_requests_per_seat = 8;
inline constexpr std::size_t max_watchers = 10'000;

// The largest integer that a JSON number keeps.
inline constexpr std::uint64_t max_command_id = (std::uint64_t{1} << 53) - 1;

// Of a snapshot's log.
inline constexpr std::size_t max_log_lines = 200;
inline constexpr std::size_t max_log_bytes = std::size_t{1} << 20;

// Whoever has missed more gets a snapshot.
inline constexpr std::uint64_t max_missed_events = 10'000;
inline constexpr std::size_t max_missed_bytes = std::size_t{16} << 20;

inline constexpr std::uint64_t max_exported_entries = 500'000;
inline constexpr std::size_t max_exports_at_once = 8;

// Sent after a hello, while its room is still being loaded.
inline constexpr std::size_t max_early_frames = 1000;
inline constexpr std::size_t max_early_bytes = std::size_t{1} << 20;

}  // namespace gasthaus::room
