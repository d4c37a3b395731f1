#pragma once

#include <chrono>
#include <cstddef>

namespace gasthaus::room {

// What an operator can set for each room. docs/configuration.md explains them.
struct Limits {
  std::size_t seats = 64;
  std::size_t watchers = 10'000;
  std::size_t stored_bytes = std::size_t{1} << 30;
  // Of the pool's time, for odds and the billiards opponent.
  std::chrono::seconds work_per_minute{30};
};

}  // namespace gasthaus::room
