#pragma once

#include <cstdint>
#include <string>

// The adventure's time is in minutes since midnight before day 1.
namespace gasthaus::desktop {

// "Day 31, 08:07".
std::string clock_words(std::uint64_t minutes);

// From 08:00 to 19:59, when doors are open.
bool is_daytime(std::uint64_t minutes);

}  // namespace gasthaus::desktop
