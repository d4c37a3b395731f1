#include "dice/odds.hpp"

#include <cmath>

#include "dice/odds/formula_odds.hpp"

namespace gasthaus::dice {
namespace {

Odds written_out(const Distribution& distribution, bool estimate) {
  Odds result{
      .denominator = distribution.denominator.get_str(),
      .rest = chance_of(distribution.denominator - distribution.weight(), distribution.denominator),
      .estimate = estimate};
  result.totals.reserve(distribution.counts.size());
  for (const auto& [tally, count] : distribution.counts) {
    result.totals.push_back({chance_of(count, distribution.denominator), tally.value.floor()});
  }
  return result;
}

}  // namespace

double Odds::mean() const {
  double sum = 0;
  for (const Total& one : totals) sum += one.probability * static_cast<double>(one.total);
  return sum / (1 - rest.probability);
}

double Odds::deviation() const {
  const double middle = mean();
  double sum = 0;
  for (const Total& one : totals) {
    sum += one.probability * std::pow(static_cast<double>(one.total) - middle, 2);
  }
  return std::sqrt(sum / (1 - rest.probability));
}

std::int64_t Odds::percentile(int percent) const {
  // In exact counts, since the median of a d6 lies right on the edge.
  const mpz_class wanted = mpz_class(denominator) * percent;
  mpz_class reached;
  for (const Total& one : totals) {
    reached += mpz_class(one.count) * 100;
    if (reached >= wanted) return one.total;
  }
  return totals.back().total;
}

Result<Odds> odds(const Formula& formula, const Variables& variables, StepLimit budget) {
  return caught(formula.text(), [&] {
    WorkMeter meter(budget);
    Distribution distribution = formula_odds(formula, variables, {}, meter);
    const double size = words(distribution.denominator);
    meter.charge(distribution.size() * (150 + size * (100 + 2 * size)));  // For the decimal digits.
    distribution.reduce();
    return written_out(distribution, false);
  });
}

Result<Odds> estimate_odds(const Formula& formula, const Variables& variables, StepLimit budget,
                           Faces& faces) {
  const auto trial = [&](double& steps) {
    const Roll rolled = must(roll(formula, variables, faces));
    steps += steps_for(rolled);
    return Tally{rolled.total};
  };
  return caught(formula.text(), [&] { return written_out(sampled(budget, trial), true); });
}

}  // namespace gasthaus::dice
