#include "desktop/adventure/clock.hpp"

#include <fmt/core.h>

namespace gasthaus::desktop {

std::string clock_words(std::uint64_t minutes) {
  return fmt::format("Day {}, {:02}:{:02}", minutes / 60 / 24 + 1, minutes / 60 % 24, minutes % 60);
}

bool is_daytime(std::uint64_t minutes) {
  const std::uint64_t hour = minutes / 60 % 24;
  return hour >= 8 && hour < 20;
}

}  // namespace gasthaus::desktop
