#include "dice/odds/pool_odds.hpp"

#include <algorithm>

#include "dice/odds/ranks.hpp"

namespace gasthaus::dice {
namespace {

bool is_select(const Step& step) { return std::holds_alternative<Select>(step); }

bool adds_dice(const Step& step) {
  const auto* explode = std::get_if<Explode>(&step);
  return explode != nullptr && !explode->onto_same_die;
}

Scoring scoring_of(const SettledPool& pool, const std::vector<Statistic>& statistics) {
  Scoring scoring;
  scoring.of_die = [&](std::int64_t value) {
    const bool success = pool.count && pool.count->success.passes(value);
    const bool failure = pool.count && pool.count->failure && pool.count->failure->passes(value);
    const std::int64_t worth = pool.count ? int{success} - int{failure} : value;
    Tally tally{worth};
    for (const Statistic& statistic : statistics) {
      tally.statistics.push_back(
          statistic.of_die(value, pool.term.shape.highest(), success, worth));
    }
    return tally;
  };
  scoring.join = [&](const Tally& one, const Tally& other) {
    return Tally{apply(Operation::add, one.value, other.value, {}),
                 joined_facts(statistics, one, other)};
  };
  for (const Statistic& statistic : statistics)
    scoring.of_no_dice.statistics.push_back(statistic.of_no_dice());
  return scoring;
}

// A hand is a tally whose statistics are the values of the kept dice, from the highest down.
Tally selected(const Tally& hand, const Select& step) {
  Ranks ranks{std::ssize(hand.statistics)};
  ranks.narrow(step);
  return {0, {hand.statistics.begin() + ranks.begin, hand.statistics.begin() + ranks.end}};
}

// Dice that `next` will not keep are left out at once, which keeps the hands few.
Scoring hand_scoring(const Select& next) {
  return {[](std::int64_t value) { return Tally{0, {value}}; },
          [next](const Tally& one, const Tally& other) {
            Tally hand;
            std::ranges::merge(one.statistics, other.statistics, back_inserter(hand.statistics),
                               std::greater());
            return next.keep ? selected(hand, next) : hand;
          }};
}

class PoolOdds {
 public:
  PoolOdds(const SettledPool& pool, const std::vector<Statistic>& statistics, WorkMeter& meter)
      : pool_(pool),
        plain_(statistics.empty() && !pool.count),
        scoring_(scoring_of(pool, statistics)),
        die_(pool.term.shape, meter),
        meter_(meter) {}

  Distribution odds() const {
    if (pool_.term.count == 0) return Distribution::certain(scoring_.of_no_dice);
    const std::span<const Step> steps = pool_.steps;
    const auto first = std::ranges::find_if(steps, is_select);
    const auto last = std::find_if_not(first, steps.end(), is_select);
    if (first == steps.end()) {
      return repeated(die_.after(die_.fresh(), steps, scoring_), pool_.term.count, scoring_.join,
                      meter_);
    }
    if (std::any_of(steps.begin(), first, adds_dice) || std::any_of(last, steps.end(), is_select)) {
      return by_hands(steps);
    }
    Ranks ranks{pool_.term.count};
    for (auto step = first; step != last; ++step) ranks.narrow(std::get<Select>(*step));
    return by_ranks({steps.begin(), first}, ranks, {last, steps.end()});
  }

 private:
  Distribution by_ranks(std::span<const Step> before, Ranks ranks,
                        std::span<const Step> after) const {
    if (ranks.kept() == 0) return Distribution::certain(scoring_.of_no_dice);
    const DieShape& shape = pool_.term.shape;
    const bool at_an_end = ranks.begin == 0 || ranks.end == ranks.dice;
    if (plain_ && before.empty() && after.empty() && at_an_end && shape.kind == DieKind::plain) {
      Distribution highest = highest_of_plain_dice(ranks.dice, shape.sides, ranks.kept(), meter_);
      if (ranks.begin == 0) return highest;
      // The lowest dice are the highest, turned over.
      const std::int64_t both = ranks.kept() * (shape.sides + 1);
      return mapped(
          highest, [&](const Tally& sum) { return Tally{both - sum.value.floor()}; }, meter_);
    }
    const auto score = [&](const Tally& value) {
      return die_.after(Distribution::certain(value), after, scoring_);
    };
    return kept_scores(die_.after(die_.fresh(), before, plain_scoring()), ranks, score, scoring_,
                       meter_);
  }

  // Where the number of dice is open when some are chosen, every hand has to be followed.
  Distribution by_hands(std::span<const Step> steps) const {
    std::optional<Distribution> hands;
    for (auto next = std::ranges::find_if(steps, is_select); next != steps.end();
         next = std::ranges::find_if(steps, is_select)) {
      const Select& select = std::get<Select>(*next);
      const Scoring as_hands = hand_scoring(select);
      const std::span<const Step> before(steps.begin(), next);
      hands = hands ? each_die_after(*hands, before, as_hands)
                    : repeated(die_.after(die_.fresh(), before, as_hands), pool_.term.count,
                               as_hands.join, meter_);
      hands = mapped(*hands, [&](const Tally& hand) { return selected(hand, select); }, meter_);
      steps = {next + 1, steps.end()};
    }
    return each_die_after(*hands, steps, scoring_);
  }

  Distribution each_die_after(const Distribution& hands, std::span<const Step> steps,
                              const Scoring& scoring) const {
    if (steps.empty()) {
      const auto score = [&](const Tally& hand) {
        meter_.charge(100 * static_cast<double>(hand.statistics.size()));
        Tally sum = scoring.of_no_dice;
        for (const std::int64_t value : hand.statistics)
          sum = scoring.join(sum, scoring.of_die(value));
        return sum;
      };
      return mapped(hands, score, meter_);
    }
    std::map<std::int64_t, Distribution> scores;
    Distribution result;
    for (const auto& [hand, count] : hands.counts) {
      Distribution sum = Distribution::certain(scoring.of_no_dice);
      for (const std::int64_t value : hand.statistics) {
        const auto [score, is_new] = scores.try_emplace(value);
        if (is_new) score->second = die_.after(Distribution::certain({value}), steps, scoring);
        sum = summed(sum, score->second, scoring.join, meter_);
      }
      mix_in(result, sum, meter_, count, hands.denominator);
    }
    return result;
  }

  const SettledPool& pool_;
  bool plain_;
  Scoring scoring_;
  DieOdds die_;
  WorkMeter& meter_;
};

}  // namespace

Distribution pool_odds(const SettledPool& pool, const std::vector<Statistic>& statistics,
                       WorkMeter& meter) {
  return PoolOdds(pool, statistics, meter).odds();
}

std::vector<std::int64_t> joined_facts(const std::vector<Statistic>& statistics,
                                       const Tally& earlier, const Tally& later) {
  std::vector<std::int64_t> both(statistics.size());
  for (std::size_t i = 0; i < statistics.size(); ++i) {
    both[i] = statistics[i].joined(earlier.statistics[i], later.statistics[i]);
  }
  return both;
}

}  // namespace gasthaus::dice
