#pragma once

#include <cstdint>

// A day of the adventure's own time. Its rules and what clients are told of the night share this.
namespace gasthaus::game_day {

// A span, or a point counted from midnight before day 1.
using Minutes = std::int64_t;

inline constexpr Minutes one_hour = 60;
inline constexpr Minutes one_day = 24 * one_hour;
inline constexpr Minutes morning = 8 * one_hour;
inline constexpr Minutes evening = 20 * one_hour;

constexpr std::int64_t day_of(Minutes now) { return now / one_day + 1; }

constexpr bool is_night(Minutes now) { return now % one_day < morning || now % one_day >= evening; }

}  // namespace gasthaus::game_day
