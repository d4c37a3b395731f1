#pragma once

#include <cstddef>

// docs/protocol.md lists these for users.
namespace gasthaus::tray {

inline constexpr std::size_t max_note_characters = 300;
inline constexpr std::size_t max_other_characters = 100;
inline constexpr std::size_t max_requests_per_seat = 8;
inline constexpr int max_earlier_rulesets = 20;
inline constexpr std::size_t max_kept_sheets = 20;  // For each character.

}  // namespace gasthaus::tray
