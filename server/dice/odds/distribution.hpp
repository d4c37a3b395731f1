#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "dice/odds/work_meter.hpp"

namespace gasthaus::dice {

// One way that part of a roll can turn out: its value, and whatever else is being followed.
struct Tally {
  Fraction value;
  std::vector<std::int64_t> statistics;

  auto operator<=>(const Tally&) const = default;
};

// How likely each tally is. The counts may add up to less than the denominator: in a part of a
// distribution, and where explosions were cut off. None is 0.
struct Distribution {
  std::map<Tally, mpz_class> counts;
  mpz_class denominator = 1;

  static Distribution certain(Tally tally) { return {{{std::move(tally), 1}}}; }

  double size() const { return static_cast<double>(counts.size()); }
  mpz_class weight() const;
  // Whole numbers with few gaps, and no statistics: fit to be treated as a polynomial.
  bool is_dense() const;
  std::int64_t lowest() const { return counts.begin()->first.value.floor(); }
  std::int64_t highest() const { return counts.rbegin()->first.value.floor(); }
  void reduce();
};

// The tally of two independent parts together.
using Join = std::function<Tally(const Tally&, const Tally&)>;

// The 64-bit words of a number, for estimating work.
inline double words(const mpz_class& number) {
  return static_cast<double>(mpz_size(number.get_mpz_t()));
}

// A little more than the logarithm to base 2.
double bits_of(const mpz_class& number);
mpz_class raised(const mpz_class& base, std::int64_t exponent);
mpz_class binomial(std::int64_t of, std::int64_t chosen);

// Adds `part`, made `count` / `denominator` as likely.
void mix_in(Distribution& whole, const Distribution& part, WorkMeter& meter,
            const mpz_class& count = 1, const mpz_class& denominator = 1);
Distribution mapped(const Distribution& distribution,
                    const std::function<Tally(const Tally&)>& change, WorkMeter& meter);
Distribution filtered(const Distribution& distribution,
                      const std::function<bool(const Tally&)>& wanted, WorkMeter& meter);
Distribution paired(const Distribution& left, const Distribution& right, const Join& join,
                    WorkMeter& meter);

// The same as paired(), for a join that adds the values, and much faster where both are dense.
Distribution summed(const Distribution& left, const Distribution& right, const Join& join,
                    WorkMeter& meter);
// The sum of `times` independent copies; at least one.
Distribution repeated(Distribution distribution, std::int64_t times, const Join& join,
                      WorkMeter& meter);

Chance chance_of(const mpz_class& count, const mpz_class& denominator);

}  // namespace gasthaus::dice
