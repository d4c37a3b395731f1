#pragma once

#include <optional>
#include <vector>

#include "dice/checks/facts.hpp"
#include "dice/odds/die.hpp"

namespace gasthaus::dice {

// A dice term with all its numbers known.
struct SettledPool {
  Term term;
  std::vector<Step> steps;
  std::optional<Count> count;
};

// Its total, with these facts of its dice, none of which is `natural`.
Spread pool_odds(const SettledPool& pool, const std::vector<Fact>& facts, Meter& meter);

// The facts of two lots of dice together.
std::vector<std::int64_t> joined_facts(const std::vector<Fact>& facts, const Tally& earlier,
                                       const Tally& later);

}  // namespace gasthaus::dice
