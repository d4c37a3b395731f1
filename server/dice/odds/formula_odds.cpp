#include "dice/odds/formula_odds.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "dice/odds/pool_odds.hpp"

namespace gasthaus::dice {
namespace {

// A term's expressions, in the order in which a roll works them out.
std::vector<NodeId> operands_of(const Dice& dice) {
  using enum Modifier::Kind;
  std::vector<NodeId> operands;
  if (dice.count) operands.push_back(*dice.count);
  if (dice.sides) operands.push_back(*dice.sides);
  for (const Modifier& modifier : dice.modifiers) {
    const bool counts = modifier.kind == success || modifier.kind == failure;
    if (modifier.operand && !counts) operands.push_back(*modifier.operand);
  }
  for (const Modifier* last : {dice.find(success), dice.find(failure)}) {
    if (last != nullptr) operands.push_back(*last->operand);
  }
  return operands;
}

// Every node's dice are its own, so the children of a node are independent of each other.
class TreeOdds {
 public:
  TreeOdds(const Syntax& syntax, const Variables& variables,
           const std::vector<Statistic>& statistics, WorkMeter& meter)
      : syntax_(syntax), variables_(variables), statistics_(statistics), meter_(meter) {
    for (const Statistic& statistic : statistics)
      no_dice_.statistics.push_back(statistic.of_no_dice());
  }

  Distribution odds(NodeId id) {
    const Node& node = syntax_.nodes[id];
    return std::visit([&](const auto& form) { return odds(form, node.place); }, node.form);
  }

 private:
  Distribution odds(const Number& number, FormulaSpan) const {
    return Distribution::certain({number.value, no_dice_.statistics});
  }

  Distribution odds(const Variable& variable, FormulaSpan place) const {
    return odds(Number{look_up(variables_, syntax_.at(variable.name), place).second}, place);
  }

  Distribution odds(const Unary& unary, FormulaSpan) {
    return changed(odds(unary.operand),
                   [&](Fraction value) { return apply(unary.operation, value); });
  }

  Distribution odds(const Binary& binary, FormulaSpan) {
    const Operation operation = binary.operation;
    const Distribution left = odds(binary.left);
    if (operation == Operation::logical_and || operation == Operation::logical_or) {
      return lazily(left, binary);
    }
    const Distribution right = odds(binary.right);
    const bool compares = operation >= Operation::less && operation <= Operation::greater;
    const bool by_difference =
        compares && left.is_dense() && right.is_dense() && std::min(left.size(), right.size()) > 1;
    if (operation != Operation::add && operation != Operation::subtract && !by_difference) {
      return paired(left, right, joining(operation, binary.sign), meter_);
    }
    const Join add = joining(Operation::add, binary.sign);
    if (operation == Operation::add) return summed(left, right, add, meter_);
    Distribution difference = summed(left, changed(right, std::negate()), add, meter_);
    if (!compares) return difference;
    return changed(difference, [&](Fraction value) { return apply(operation, value, 0, {}); });
  }

  Distribution lazily(const Distribution& left, const Binary& binary) {
    const auto truths = changed(left, [](Fraction value) { return value != 0 ? 1 : 0; });
    const auto settles = [&](const Tally& tally) {
      return settled_by(binary.operation, tally.value).has_value();
    };
    Distribution result = filtered(truths, settles, meter_);
    const Distribution open = filtered(truths, std::not_fn(settles), meter_);
    if (open.counts.empty()) return result;
    mix_in(result, paired(open, odds(binary.right), joining(binary.operation, {}), meter_), meter_);
    return result;
  }

  Distribution odds(const Clamp& clamp, FormulaSpan place) {
    const Distribution subject = odds(clamp.subject);
    const Distribution low = odds(clamp.low);
    const Distribution high = odds(clamp.high);
    // Fails if the bounds can cross.
    clamped(0, low.counts.rbegin()->first.value, high.counts.begin()->first.value, place);
    return paired(paired(subject, low, joining(Operation::max, place), meter_), high,
                  joining(Operation::min, place), meter_);
  }

  Distribution odds(const Branch& branch, FormulaSpan) {
    const Distribution condition = odds(branch.condition);
    Distribution result;
    for (const bool holds : {true, false}) {
      const auto leads_here = [&](const Tally& tally) { return (tally.value != 0) == holds; };
      const Distribution way =
          changed(filtered(condition, leads_here, meter_), [](Fraction) { return 0; });
      if (way.counts.empty()) continue;
      const Distribution taken = odds(holds ? branch.then : branch.otherwise);
      mix_in(result, paired(way, taken, joining(Operation::add, {}), meter_), meter_);
    }
    return result;
  }

  // Mixes the odds of the pool for every way that its operands can turn out.
  Distribution odds(const Dice& dice, FormulaSpan) {
    const std::vector<NodeId> operands = operands_of(dice);
    // Here a tally's statistics go on with each operand's numerator and denominator.
    Distribution ways = Distribution::certain(no_dice_);
    for (const NodeId operand : operands) {
      const auto note = [&](const Tally& so_far, const Tally& next) {
        Tally both{0, joined_facts(statistics_, so_far, next)};
        both.statistics.insert(both.statistics.end(),
                               so_far.statistics.begin() + std::ssize(statistics_),
                               so_far.statistics.end());
        both.statistics.insert(both.statistics.end(),
                               {next.value.numerator(), next.value.denominator()});
        return both;
      };
      ways = paired(ways, odds(operand), note, meter_);
    }
    if (ways.counts.size() == 1 && ways.weight() == ways.denominator) {
      return odds_given(dice, operands, ways.counts.begin()->first);
    }
    Distribution result;
    auto way = ways.counts.begin();
    meter_.repeat(ways.counts.size(), [&](std::size_t) {
      mix_in(result, odds_given(dice, operands, way->first), meter_, way->second, ways.denominator);
      ++way;
    });
    return result;
  }

  Distribution odds_given(const Dice& dice, const std::vector<NodeId>& operands, const Tally& way) {
    const auto value = [&](NodeId id) {
      const auto at = statistics_.size() + 2 * (std::ranges::find(operands, id) - operands.begin());
      return *Fraction(way.statistics[at]).over(way.statistics[at + 1]);
    };
    SettledPool pool{settle_term(syntax_, dice, value)};
    for_each_step(dice, pool.term.shape, value,
                  Overloaded{[&](const Count& count) { pool.count = count; },
                             [&](const auto& step) { pool.steps.emplace_back(step); }});
    if (statistics_.empty()) return pool_odds(pool, {}, meter_);

    std::vector<Statistic> own;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < statistics_.size(); ++i) {
      if (statistics_[i].kind == Statistic::Kind::natural ||
          !statistics_[i].covers(syntax_.at(dice.label)))
        continue;
      own.push_back(statistics_[i]);
      places.push_back(i);
    }
    const auto with_all_facts = [&](const Tally& tally) {
      Tally all = no_dice_;
      for (std::size_t i = 0; i < own.size(); ++i) all.statistics[places[i]] = tally.statistics[i];
      for (std::size_t i = 0; i < statistics_.size(); ++i) {
        const bool natural = statistics_[i].kind == Statistic::Kind::natural && pool.term.count > 0;
        if (natural) all.statistics[i] = tally.value.floor();
      }
      return Tally{tally.value, joined_facts(statistics_, way, all)};
    };
    return mapped(pool_odds(pool, own, meter_), with_all_facts, meter_);
  }

  template <class Change>
  Distribution changed(const Distribution& distribution, Change change) {
    const auto with_facts = [&](const Tally& tally) {
      return Tally{change(tally.value), tally.statistics};
    };
    return mapped(distribution, with_facts, meter_);
  }

  Join joining(Operation operation, FormulaSpan place) const {
    return [this, operation, place](const Tally& left, const Tally& right) {
      return Tally{apply(operation, left.value, right.value, place),
                   joined_facts(statistics_, left, right)};
    };
  }

  const Syntax& syntax_;
  const Variables& variables_;
  const std::vector<Statistic>& statistics_;
  WorkMeter& meter_;
  Tally no_dice_;
};

}  // namespace

Distribution formula_odds(const Formula& formula, const Variables& variables,
                          const std::vector<Statistic>& statistics, WorkMeter& meter) {
  auto result = caught(formula.text(), [&] {
    const Syntax& syntax = formula.syntax();
    Distribution values = TreeOdds(syntax, variables, statistics, meter).odds(syntax.root());
    const auto is_whole = [](const auto& entry) { return entry.first.value.is_whole(); };
    if (std::ranges::all_of(values.counts, is_whole)) return values;
    const auto floored = [](const Tally& tally) {
      return Tally{tally.value.floor(), tally.statistics};
    };
    return mapped(values, floored, meter);
  });
  return must(std::move(result));
}

Distribution sampled(StepLimit budget, const std::function<Tally(double& steps)>& trial) {
  constexpr long max_trials = 1'000'000;
  Distribution trials{.denominator = 0};
  double steps = 0;
  do {
    ++trials.counts[trial(steps)];
  } while (++trials.denominator < max_trials && steps < static_cast<double>(budget.steps));
  return trials;
}

double steps_for(const Roll& roll) {
  return static_cast<double>(800 + 30 * roll.formula.syntax().nodes.size() +
                             60 * roll.faces.size());
}

}  // namespace gasthaus::dice
