#pragma once

#include <span>
#include <string>
#include <string_view>

#include "billiards/physics/random.hpp"
#include "billiards/referees/evidence.hpp"

// What the games with a rack have in common, after the WPA's rules.
namespace gasthaus::billiards {

// As racked(), but a little askew, so that no two breaks are alike. The balls touch: with gaps, a
// break in the middle sends off little more than the corner balls.
Balls racked_by_hand(const Table& table, std::span<const int> numbers, std::span<const int> rows,
                     Random& random);

// A break must pot a ball, or drive four to a cushion.
bool is_proper_break(const Evidence& shot);
inline constexpr std::string_view improper_break =
    "the break potted nothing, and fewer than four balls reached a cushion";

inline constexpr std::string_view scratch = "the white dropped";

// Why the shot is a foul, or nothing. `wanted` names the targets: "the 3", "a stripe".
std::string pool_foul(const Evidence& shot, std::span<const int> targets, std::string_view wanted);

}  // namespace gasthaus::billiards
