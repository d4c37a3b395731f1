#pragma once

#include <vector>

#include "dice/checks/statistics.hpp"
#include "dice/odds/distribution.hpp"

namespace gasthaus::dice {

// The formula's total, together with these statistics of its dice.
Distribution formula_odds(const Formula& formula, const Variables& variables,
                          const std::vector<Statistic>& statistics, WorkMeter& meter);

// Makes trial rolls while the budget lasts, up to a million. Each adds its cost to `steps`.
Distribution sampled(StepLimit budget, const std::function<Tally(double& steps)>& trial);
double steps_for(const Roll& roll);

}  // namespace gasthaus::dice
