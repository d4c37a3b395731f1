#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dice/faces.hpp"
#include "dice/formula.hpp"

namespace gasthaus::dice {

// How much work odds may take, in steps of very roughly a nanosecond. The count is the same on
// every machine. Work that would pass it is refused as `too_much_work`, mostly before it begins.
struct StepLimit {
  std::uint64_t steps = 0;
};

inline constexpr StepLimit preview_budget{50'000'000};  // For odds while somebody types.
inline constexpr StepLimit command_budget{2'000'000'000};

// A die explodes until going on is less likely than 1 in this. What lies beyond is the `rest`.
inline constexpr std::uint64_t explosion_cut_off = 1'000'000'000'000;

struct Chance {
  std::string count = "0";  // Exact, in decimal digits, out of the denominator.
  double probability = 0;
};

struct Odds {
  struct Total : Chance {
    std::int64_t total = 0;
  };

  std::string denominator;    // The counts and the rest add up to it.
  std::vector<Total> totals;  // Rising, and only those that can happen.
  Chance rest;
  bool estimate = false;  // The counts are of trial rolls.

  double mean() const;
  double deviation() const;
  // The lowest total that `percent` of the rolls do not exceed.
  std::int64_t percentile(int percent) const;
};

// If some roll would divide by zero, or the like, that is the error.
Result<Odds> odds(const Formula& formula, const Variables& variables, StepLimit budget);

// Rolls as often as the budget allows, up to a million times.
Result<Odds> estimate_odds(const Formula& formula, const Variables& variables, StepLimit budget,
                           Faces& faces);

}  // namespace gasthaus::dice
