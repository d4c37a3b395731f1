#pragma once

#include <chrono>
#include <cstddef>

namespace gasthaus::room {

// What an operator can set for each room. docs/configuration.md explains them.
struct Limits {
  std::size_t seats = 64;
  std::size_t watchers = 10'000;
  std::size_t stored_bytes = std::size_t{1} << 30;
  // A room's share of the pool's time. A seat has half of it.
  std::chrono::seconds work_per_minute{30};
  // A seat's budgets. Those of rooms and addresses are multiples: see budget/budgets.cpp.
  std::chrono::seconds loop_per_minute{3};
  std::size_t stored_per_hour = std::size_t{180} << 20;
  std::size_t sent_per_minute = std::size_t{120} << 20;
};

}  // namespace gasthaus::room
