#pragma once

#include <optional>
#include <vector>

#include "dice/checks/statistics.hpp"
#include "dice/odds/die.hpp"

namespace gasthaus::dice {

// A dice term with all its numbers known.
struct SettledPool {
  Term term;
  std::vector<Step> steps;
  std::optional<Count> count;
};

// Its total, with these statistics of its dice, none of which is `natural`.
Distribution pool_odds(const SettledPool& pool, const std::vector<Statistic>& statistics,
                       WorkMeter& meter);

// The statistics of two lots of dice together.
std::vector<std::int64_t> joined_facts(const std::vector<Statistic>& statistics,
                                       const Tally& earlier, const Tally& later);

}  // namespace gasthaus::dice
