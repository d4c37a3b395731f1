#pragma once

#include <cstdint>
#include <string>

#include "base/game_day.hpp"

// The game's own time. The wall clock plays no part.
namespace gasthaus::adventure {

using game_day::day_of;
using game_day::evening;
using game_day::is_night;
using game_day::Minutes;
using game_day::morning;
using game_day::one_day;
using game_day::one_hour;

inline constexpr Minutes one_month = 30 * one_day;
inline constexpr Minutes longest_wait = 3600 * one_day;

// To the next time that the clock shows `time_of_day`: a whole day if it does now.
constexpr Minutes until(Minutes time_of_day, Minutes now) {
  return one_day - (now + one_day - time_of_day) % one_day;
}

// "08:07".
std::string time_of_day(Minutes now);

// "2 days and 3 hours".
std::string in_words(Minutes span);

}  // namespace gasthaus::adventure
