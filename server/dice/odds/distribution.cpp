#include "dice/odds/distribution.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "dice/language/operations.hpp"

namespace gasthaus::dice {
namespace {

constexpr double steps_per_call = 400;
constexpr double steps_per_packed_word = 400;

// For finding or making one entry like those of `distribution`, and a product for its count.
double steps_per_entry(const Distribution& distribution, double words_left, double words_right) {
  const double statistics =
      distribution.counts.empty() ? 0 : distribution.counts.begin()->first.statistics.size();
  return 250 + (statistics > 0 ? 200 + 25 * statistics : 0) + (words_left + 2) * (words_right + 2);
}

// A table that outgrows the processor's cache is slower to search.
double steps_for_cache_misses(const Distribution& distribution) {
  constexpr int cached_bits = 12;
  return 200 *
         std::max(static_cast<int>(std::bit_width(distribution.counts.size())) - cached_bits, 0);
}

void hold(const Distribution& distribution) {
  if (distribution.counts.empty()) return;
  const auto statistics = static_cast<double>(distribution.counts.begin()->first.statistics.size());
  WorkMeter::hold(distribution.size(),
                  words(distribution.denominator) + (statistics > 0 ? statistics + 4 : 0));
}

void add_product(mpz_class& sum, const mpz_class& left, const mpz_class& right) {
  mpz_addmul(sum.get_mpz_t(), left.get_mpz_t(), right.get_mpz_t());
}

// A dense distribution is a polynomial. With its coefficients side by side in one huge number, each
// in a slot wide enough for any in the result, GMP's multiplication does the whole convolution.
class Packing {
 public:
  Packing(Fraction lowest, double length, double bits)
      : lowest_(lowest.floor()), length_(length), slot_(std::floor(bits / GMP_NUMB_BITS) + 1) {}

  double steps() const { return length_ * (slot_ * steps_per_packed_word + 200); }

  void pay(WorkMeter& meter) const {
    WorkMeter::hold(length_, slot_);
    meter.charge(steps());
  }

  mpz_class pack(const Distribution& distribution) const {
    const auto slot = static_cast<mp_size_t>(slot_);
    const mp_size_t size = (distribution.highest() - distribution.lowest() + 1) * slot;
    mpz_class packed;
    mp_limb_t* limbs = mpz_limbs_write(packed.get_mpz_t(), size);
    std::fill_n(limbs, size, 0);
    for (const auto& [tally, count] : distribution.counts) {
      std::copy_n(mpz_limbs_read(count.get_mpz_t()), mpz_size(count.get_mpz_t()),
                  limbs + (tally.value.floor() - distribution.lowest()) * slot);
    }
    mpz_limbs_finish(packed.get_mpz_t(), size);
    return packed;
  }

  Distribution unpack(const mpz_class& packed, mpz_class denominator) const {
    Distribution distribution{.denominator = std::move(denominator)};
    const auto slot = static_cast<std::size_t>(slot_);
    const std::size_t size = mpz_size(packed.get_mpz_t());
    std::int64_t value = lowest_;
    for (std::size_t at = 0; at < size; at += slot, ++value) {
      mpz_class count;
      mpz_import(count.get_mpz_t(), std::min(slot, size - at), -1, sizeof(mp_limb_t), 0, 0,
                 mpz_limbs_read(packed.get_mpz_t()) + at);
      if (count != 0)
        distribution.counts.emplace_hint(distribution.counts.end(), Tally{value}, std::move(count));
    }
    return distribution;
  }

 private:
  std::int64_t lowest_;
  double length_;
  double slot_;
};

double width_of(const Distribution& distribution) {
  return static_cast<double>(distribution.highest() - distribution.lowest());
}

}  // namespace

mpz_class Distribution::weight() const {
  mpz_class sum;
  for (const auto& entry : counts) sum += entry.second;
  return sum;
}

bool Distribution::is_dense() const {
  constexpr double most_slots_per_value = 16;
  const auto is_plain = [](const auto& entry) {
    return entry.first.value.is_whole() && entry.first.statistics.empty();
  };
  return !counts.empty() && width_of(*this) < most_slots_per_value * size() &&
         std::ranges::all_of(counts, is_plain);
}

void Distribution::reduce() {
  mpz_class divisor = denominator;
  for (const auto& entry : counts) {
    divisor = gcd(divisor, entry.second);
    if (divisor == 1) return;
  }
  for (auto& entry : counts) entry.second /= divisor;
  denominator /= divisor;
}

double bits_of(const mpz_class& number) {
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return static_cast<double>(exponent) + std::log2(mantissa) + 1e-6;
}

mpz_class raised(const mpz_class& base, std::int64_t exponent) {
  mpz_class power;
  mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
  return power;
}

mpz_class binomial(std::int64_t of, std::int64_t chosen) {
  mpz_class ways;
  mpz_bin_uiui(ways.get_mpz_t(), of, chosen);
  return ways;
}

void mix_in(Distribution& whole, const Distribution& part, WorkMeter& meter, const mpz_class& count,
            const mpz_class& denominator) {
  if (count == 0 || part.counts.empty()) return;
  const mpz_class own = part.denominator * denominator;
  meter.charge(steps_per_call + 4 * words(own) * words(whole.denominator));
  const mpz_class common = lcm(whole.denominator, own);
  if (common != whole.denominator) {
    const mpz_class scale = common / whole.denominator;
    WorkMeter::hold(whole.size(), words(common));
    meter.charge(whole.size() * (40 + words(whole.denominator) * words(scale)));
    for (auto& entry : whole.counts) entry.second *= scale;
    whole.denominator = common;
  }
  const mpz_class factor = count * (common / own);
  WorkMeter::hold(part.size(), words(common));
  meter.charge(part.size() *
               steps_per_entry(part, words(part.counts.begin()->second), words(factor)));
  for (const auto& [tally, ways] : part.counts) add_product(whole.counts[tally], ways, factor);
  hold(whole);
}

Distribution mapped(const Distribution& distribution,
                    const std::function<Tally(const Tally&)>& change, WorkMeter& meter) {
  meter.charge(steps_per_call +
               distribution.size() *
                   steps_per_entry(distribution, words(distribution.denominator), 0));
  Distribution result{.denominator = distribution.denominator};
  for (const auto& [tally, count] : distribution.counts) {
    // Most changes keep the order.
    result.counts.try_emplace(result.counts.end(), change(tally))->second += count;
  }
  return result;
}

Distribution filtered(const Distribution& distribution,
                      const std::function<bool(const Tally&)>& wanted, WorkMeter& meter) {
  meter.charge(steps_per_call +
               distribution.size() *
                   steps_per_entry(distribution, words(distribution.denominator), 0));
  Distribution result{.denominator = distribution.denominator};
  for (const auto& entry : distribution.counts) {
    if (wanted(entry.first)) result.counts.insert(result.counts.end(), entry);
  }
  return result;
}

Distribution paired(const Distribution& left, const Distribution& right, const Join& join,
                    WorkMeter& meter) {
  meter.charge(steps_per_call +
               left.size() * right.size() *
                   steps_per_entry(left, words(left.denominator), words(right.denominator)));
  Distribution result{.denominator = left.denominator * right.denominator};
  for (const auto& [one, ways] : left.counts) {
    for (const auto& [other, other_ways] : right.counts) {
      add_product(result.counts.try_emplace(result.counts.end(), join(one, other))->second, ways,
                  other_ways);
    }
    hold(result);
    // With one tally on a side, the results mostly come in order.
    if (left.size() > 1 && right.size() > 1)
      meter.charge(right.size() * steps_for_cache_misses(result));
  }
  return result;
}

Distribution summed(const Distribution& left, const Distribution& right, const Join& join,
                    WorkMeter& meter) {
  constexpr double fewest_worth_packing = 4;
  if (std::min(left.size(), right.size()) < fewest_worth_packing || !left.is_dense() ||
      !right.is_dense()) {
    return paired(left, right, join, meter);
  }
  apply(Operation::add, left.highest(), right.highest(), {});  // Fails beyond the limit.
  const Packing packing(apply(Operation::add, left.lowest(), right.lowest(), {}),
                        width_of(left) + width_of(right) + 1,
                        bits_of(left.weight()) + bits_of(right.weight()));
  packing.pay(meter);
  return packing.unpack(packing.pack(left) * packing.pack(right),
                        left.denominator * right.denominator);
}

Distribution repeated(Distribution distribution, std::int64_t times, const Join& join,
                      WorkMeter& meter) {
  if (times == 1) return distribution;
  if (!distribution.is_dense()) {
    Distribution sum = distribution;
    meter.repeat(times - 1, [&](std::size_t) { sum = paired(sum, distribution, join, meter); });
    return sum;
  }
  apply(Operation::multiply, distribution.highest(), times, {});  // Fails beyond the limit.
  const auto copies = static_cast<double>(times);
  const Packing packing(apply(Operation::multiply, distribution.lowest(), times, {}),
                        width_of(distribution) * copies + 1,
                        bits_of(distribution.weight()) * copies);
  packing.pay(meter);
  return packing.unpack(raised(packing.pack(distribution), times),
                        raised(distribution.denominator, times));
}

Chance chance_of(const mpz_class& count, const mpz_class& denominator) {
  // Either may be far beyond a double, though their ratio is not.
  long above = 0;
  long below = 0;
  const double ratio =
      mpz_get_d_2exp(&above, count.get_mpz_t()) / mpz_get_d_2exp(&below, denominator.get_mpz_t());
  return {count.get_str(), std::ldexp(ratio, static_cast<int>(above - below))};
}

}  // namespace gasthaus::dice
