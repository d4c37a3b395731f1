#include "dice/odds/die.hpp"

#include <algorithm>
#include <utility>

namespace gasthaus::dice {
namespace {

Distribution tens_die(const DieShape& shape) {
  const std::int64_t tens_dice = shape.faces_per_die() - 1;
  Distribution die{.denominator = raised(10, tens_dice + 1)};
  for (std::int64_t value = 1; value <= 100; ++value) {
    // Of the ten results with this units digit, how many would lose to this one.
    const std::int64_t lower = (value - 1) / 10;
    const std::int64_t beaten = shape.extra_tens > 0 ? 9 - lower : lower;
    die.counts[{value}] = raised(beaten + 1, tens_dice) - raised(beaten, tens_dice);
  }
  return die;
}

// The part that passes, and the part that does not.
template <class Passing>
std::pair<Distribution, Distribution> split_by(const Distribution& values, const Passing& test,
                                               WorkMeter& meter) {
  const auto passes = [&](const Tally& tally) { return test.passes(tally.value.floor()); };
  return {filtered(values, passes, meter), filtered(values, std::not_fn(passes), meter)};
}

// How often a die may explode in a row, if each time has this chance.
std::size_t explosions_followed(double chance) {
  std::size_t explosions = 1;
  for (double beyond = chance * chance;
       beyond * explosion_cut_off >= 1 && explosions < static_cast<std::size_t>(max_dice);
       beyond *= chance) {
    ++explosions;
  }
  return explosions;
}

}  // namespace

Scoring plain_scoring() {
  return {[](std::int64_t value) { return Tally{value}; },
          [](const Tally& one, const Tally& other) {
            return Tally{apply(Operation::add, one.value, other.value, {})};
          }};
}

DieOdds::DieOdds(const DieShape& shape, WorkMeter& meter) : meter_(meter) {
  meter.charge(400.0 * shape.sides * static_cast<double>(shape.faces_per_die()));
  if (shape.kind == DieKind::tens) {
    fresh_ = tens_die(shape);
    return;
  }
  fresh_.denominator = shape.sides;
  for (std::int64_t value = shape.lowest(); value <= shape.highest(); ++value) {
    fresh_.counts.emplace_hint(fresh_.counts.end(), Tally{value}, 1);
  }
}

Distribution DieOdds::after(const Distribution& values, std::span<const Step> steps,
                            const Scoring& scoring) const {
  if (steps.empty() || values.counts.empty()) {
    const auto scored = [&](const Tally& die) { return scoring.of_die(die.value.floor()); };
    Distribution scores = mapped(values, scored, meter_);
    scores.reduce();
    return scores;
  }
  WorkMeter::hold(values.size() * static_cast<double>(steps.size()), 1);  // Each step keeps a copy.
  const std::span<const Step> later = steps.subspan(1);
  if (const auto* bound = std::get_if<Bound>(&steps.front())) {
    const auto bounded = [&](const Tally& die) { return Tally{bound->bounded(die.value.floor())}; };
    return after(mapped(values, bounded, meter_), later, scoring);
  }
  if (const auto* reroll = std::get_if<Reroll>(&steps.front())) {
    return after(rerolled(values, *reroll), later, scoring);
  }
  const auto& [test, onto_same_die] = std::get<Explode>(steps.front());
  if (onto_same_die) return after(exploded(values, test, {}, plain_scoring()), later, scoring);
  return exploded(values, test, later, scoring);
}

Distribution DieOdds::rerolled(const Distribution& values, const Reroll& step) const {
  meter_.charge(10 * (values.size() + fresh_.size()) * static_cast<double>(step.tests.size()));
  auto [hit, result] = split_by(values, step, meter_);
  // Rolling until no test passes is rolling a die that has only the other faces.
  Distribution replacement = step.once ? fresh_ : split_by(fresh_, step, meter_).second;
  replacement.denominator = replacement.weight();
  mix_in(result, replacement, meter_, hit.weight(), hit.denominator);
  return std::move(result);
}

Distribution DieOdds::exploded(const Distribution& values, const Test& test,
                               std::span<const Step> later, const Scoring& scoring) const {
  const auto [hit, missed] = split_by(values, test, meter_);
  Distribution result = after(missed, later, scoring);
  if (hit.counts.empty()) return result;

  const auto [fresh_hit, fresh_missed] = split_by(fresh_, test, meter_);
  const Distribution goes_on = after(fresh_hit, later, scoring);
  const Distribution stops = after(fresh_missed, later, scoring);
  const double chance = chance_of(fresh_hit.weight(), fresh_hit.denominator).probability;
  Distribution chain = after(hit, later, scoring);
  Distribution chains;
  meter_.repeat(explosions_followed(chance), [&](std::size_t length) {
    if (length > 0) chain = summed(chain, goes_on, scoring.join, meter_);
    mix_in(chains, chain, meter_);
  });
  mix_in(result, summed(chains, stops, scoring.join, meter_), meter_);
  return result;
}

}  // namespace gasthaus::dice
