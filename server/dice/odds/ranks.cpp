#include "dice/odds/ranks.hpp"

#include <algorithm>
#include <cmath>

namespace gasthaus::dice {
namespace {

// The ways in which `dice` dice can all show a value or worse, with at least `needed` of them
// showing it. `equal` and `worse` are the ways for one die.
mpz_class ways_to_fill(std::int64_t dice, std::int64_t needed, const mpz_class& equal,
                       const mpz_class& worse) {
  // All ways, less those with too few: Horner's rule over the number that show it.
  mpz_class too_few;
  mpz_class choices = 1;
  for (std::int64_t showing = 0; showing < needed; ++showing) {
    too_few = too_few * worse + choices;
    choices = choices * equal * (dice - showing) / (showing + 1);
  }
  return raised(equal + worse, dice) - too_few * raised(worse, dice - needed + 1);
}

// Deals the values out from the best down. placed[n] holds the scores so far, where n dice have
// their value; once the last kept rank is filled, the other dice need only be no better.
class Dealer {
 public:
  Dealer(Ranks ranks, const Scoring& scoring, WorkMeter& meter)
      : ranks_(ranks), scoring_(scoring), meter_(meter), placed_(ranks.end) {
    placed_.front() = Distribution::certain(scoring.of_no_dice);
  }

  void deal(const Distribution& score, const mpz_class& equal, const mpz_class& worse) {
    std::vector<Distribution> scores{Distribution::certain(scoring_.of_no_dice)};
    meter_.repeat(ranks_.kept(), [&](std::size_t) {
      scores.push_back(summed(scores.back(), score, scoring_.join, meter_));
    });
    double held = 0;
    for (const Distribution& open : placed_) held += open.size();
    WorkMeter::hold(held, 1);
    // From the fullest down, so that no dice get this value twice.
    for (std::int64_t from = ranks_.end - 1; from >= 0; --from) {
      if (placed_[from].counts.empty()) continue;
      const auto fill = [&](Distribution& into, std::int64_t to, const mpz_class& ways) {
        const std::int64_t kept = std::max<std::int64_t>(to - std::max(from, ranks_.begin), 0);
        mix_in(into, summed(placed_[from], scores[kept], scoring_.join, meter_), meter_, ways);
      };
      const std::int64_t left = ranks_.dice - from;
      const double size = static_cast<double>(left) * bits_of(equal + worse) / 64;
      meter_.charge(static_cast<double>(ranks_.end - from) * (300 + 20 * size) + size * size);
      fill(finished_, ranks_.end, ways_to_fill(left, ranks_.end - from, equal, worse));
      mpz_class ways = 1;
      for (std::int64_t more = 1; from + more < ranks_.end && worse != 0; ++more) {
        ways = ways * equal * (left - more + 1) / more;
        fill(placed_[from + more], from + more, ways);
      }
    }
  }

  Distribution finished() && { return std::move(finished_); }

 private:
  Ranks ranks_;
  const Scoring& scoring_;
  WorkMeter& meter_;
  std::vector<Distribution> placed_;
  Distribution finished_;
};

}  // namespace

void Ranks::narrow(const Select& step) {
  const std::int64_t chosen = std::min(step.count, kept());
  if (step.highest) {
    (step.keep ? end : begin) = begin + chosen;
  } else {
    (step.keep ? begin : end) = end - chosen;
  }
}

Distribution kept_scores(const Distribution& die, Ranks ranks,
                         const std::function<Distribution(const Tally&)>& score,
                         const Scoring& scoring, WorkMeter& meter) {
  // Starting from the nearer end means fewer dice to place.
  const bool downward = ranks.end <= ranks.mirrored().end;
  if (!downward) ranks = ranks.mirrored();
  // From the second value on, any number of dice can go from any place to any later one.
  const auto places = static_cast<double>(ranks.end);
  meter.foresee(std::max(die.size() - 2, 0.0) * places * places * 500);
  Dealer dealer(ranks, scoring, meter);
  auto rising = die.counts.begin();
  auto falling = die.counts.rbegin();
  mpz_class worse = die.weight();
  meter.repeat(die.counts.size(), [&](std::size_t) {
    const auto& [value, equal] = downward ? *falling++ : *rising++;
    worse -= equal;
    dealer.deal(score(value), equal, worse);
  });
  Distribution result = std::move(dealer).finished();
  result.denominator *= raised(die.denominator, ranks.dice);
  return result;
}

// Let the lowest kept die show `face`, and `above` dice show more. As a polynomial in x, their sum
// is x^(kept * face) * (x + ... + x^m)^above, with m = sides - face. That bracket is
// x * (1 - x^m) / (1 - x), whose numerator has few terms, and dividing by 1 - x is a running sum.
// So all faces share one pass of Horner's rule over `above`.
Distribution highest_of_plain_dice(std::int64_t dice, std::int64_t sides, std::int64_t kept,
                                   WorkMeter& meter) {
  const std::int64_t length = kept * sides + 1;
  const double size = static_cast<double>(dice) * std::log2(sides + 1) / 64 + 1;
  WorkMeter::hold(static_cast<double>(length), size);
  meter.charge(static_cast<double>(length) *
               (600 + size * size + static_cast<double>(kept) * (50 + 4 * size)));

  std::vector<mpz_class> sums(length);
  for (std::int64_t above = kept - 1; above >= 0; --above) {
    for (std::int64_t total = 1; total < length; ++total) sums[total] += sums[total - 1];
    const mpz_class places = binomial(dice, above);
    for (std::int64_t face = 1; face <= sides; ++face) {
      mpz_class term = places * ways_to_fill(dice - above, kept - above, 1, face - 1);
      for (std::int64_t i = 0; i <= above; ++i) {
        const std::int64_t total = kept * face + above + i * (sides - face);
        if (total >= length) break;
        sums[total] += term;
        term *= i - above;
        mpz_divexact_ui(term.get_mpz_t(), term.get_mpz_t(), i + 1);
      }
    }
  }
  Distribution result{.denominator = raised(sides, dice)};
  for (std::int64_t total = kept; total < length; ++total) {
    result.counts.emplace_hint(result.counts.end(), Tally{total}, std::move(sums[total]));
  }
  return result;
}

}  // namespace gasthaus::dice
