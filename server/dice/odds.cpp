#include "dice/odds.hpp"

#include <cmath>

#include "dice/odds/formula_odds.hpp"

namespace gasthaus::dice {
namespace {

Odds written_out(const Spread& spread, bool estimate) {
  Odds result{.denominator = spread.denominator.get_str(),
              .rest = chance_of(spread.denominator - spread.weight(), spread.denominator),
              .estimate = estimate};
  result.totals.reserve(spread.counts.size());
  for (const auto& [tally, count] : spread.counts) {
    result.totals.push_back({chance_of(count, spread.denominator), tally.value.floor()});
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

Result<Odds> odds(const Formula& formula, const Variables& variables, Budget budget) {
  return caught(formula.text(), [&] {
    Meter meter(budget);
    Spread spread = formula_odds(formula, variables, {}, meter);
    const double size = words(spread.denominator);
    meter.charge(spread.size() * (150 + size * (100 + 2 * size)));  // For the decimal digits.
    spread.reduce();
    return written_out(spread, false);
  });
}

Result<Odds> estimate_odds(const Formula& formula, const Variables& variables, Budget budget,
                           Faces& faces) {
  const auto trial = [&](double& steps) {
    const Roll rolled = must(roll(formula, variables, faces));
    steps += steps_for(rolled);
    return Tally{rolled.total};
  };
  return caught(formula.text(), [&] { return written_out(sampled(budget, trial), true); });
}

}  // namespace gasthaus::dice
