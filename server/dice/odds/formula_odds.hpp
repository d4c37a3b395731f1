#pragma once

#include <vector>

#include "dice/checks/facts.hpp"
#include "dice/odds/spread.hpp"

namespace gasthaus::dice {

// The formula's total, together with these facts of its dice.
Spread formula_odds(const Formula& formula, const Variables& variables,
                    const std::vector<Fact>& facts, Meter& meter);

// Makes trial rolls while the budget lasts, up to a million. Each adds its cost to `steps`.
Spread sampled(Budget budget, const std::function<Tally(double& steps)>& trial);
double steps_for(const Roll& roll);

}  // namespace gasthaus::dice
