#include "dice/typed/dice_range.hpp"

#include <algorithm>

#include "dice/language/printer.hpp"

namespace gasthaus::dice {
namespace {

void take_step(DiceRange& range, const DiceRange& fresh, Modifier::Kind kind,
               std::optional<std::int64_t> number) {
  using enum Modifier::Kind;
  if (kind == keep_highest || kind == keep_lowest) {
    range.kept = number && range.kept ? std::min(number, range.kept) : number;
  } else if (kind == drop_highest || kind == drop_lowest) {
    range.kept = number && range.kept ? std::optional(*range.kept - *number) : std::nullopt;
  } else if (kind == at_least && number) {
    range.low = std::max(range.low, *number);
    range.high = std::max(range.high, *number);
  } else if (kind == at_most && number) {
    range.low = std::min(range.low, *number);
    range.high = std::min(range.high, *number);
  } else if (kind >= explode && kind <= reroll) {
    range.low = std::min(range.low, fresh.low);
    range.high = kind == compound ? max_magnitude : std::max(range.high, fresh.high);
    if (kind == explode) range.kept.reset();
  }
}

}  // namespace

std::optional<Fraction> known_value(const Syntax& syntax, NodeId id, const Variables& values) {
  if (const auto* number = std::get_if<Number>(&syntax.nodes[id].form)) return number->value;
  if (rolls_dice(syntax, id)) return std::nullopt;
  const auto formula = Formula::parse(print_part(syntax, id));
  if (!formula) return std::nullopt;
  const auto value = formula->evaluate(values);
  return value ? std::optional(*value) : std::nullopt;
}

bool DiceRange::can_pass(const Test& test) const {
  return test.passes(low) || test.passes(high) ||
         test.passes(std::clamp(test.target.floor(), low, high));
}

bool DiceRange::can_fail(const Test& test) const { return !test.passes(low) || !test.passes(high); }

bool DiceRange::misses_by_strictness(const Test& test) const {
  return (test.comparison == Operation::greater && test.target == high) ||
         (test.comparison == Operation::less && test.target == low);
}

bool DiceRange::is_middling_total(Fraction total) const {
  if (!kept || *kept < 1) return false;
  const double each = static_cast<double>(total.floor()) / static_cast<double>(*kept);
  const double margin = static_cast<double>(high - low) / 5;
  return each >= static_cast<double>(low) + margin && each <= static_cast<double>(high) - margin;
}

std::optional<DiceRange> range_before(const Syntax& syntax, const Dice& dice, std::size_t modifier,
                                      const Variables& values) {
  const auto whole = [&](std::optional<NodeId> id) -> std::optional<std::int64_t> {
    const auto value = id ? known_value(syntax, *id, values) : Fraction(1);
    return value ? std::optional(value->floor()) : std::nullopt;
  };
  const auto sides = whole(dice.sides);
  if (!sides || *sides < 1) return std::nullopt;
  const DiceRange fresh{whole(dice.count), dice.sides ? 1 : -1, *sides};
  DiceRange range = fresh;
  for (const Modifier& step : std::span(dice.modifiers).first(modifier)) {
    take_step(range, fresh, step.kind, whole(step.operand));
  }
  return range;
}

bool rolls_dice(const Syntax& syntax, NodeId id) {
  const FormulaSpan place = syntax.nodes[id].place;
  // A node's parts lie directly before it.
  for (NodeId at = id + 1; at-- > 0 && syntax.nodes[at].place.end > place.begin;) {
    if (std::holds_alternative<Dice>(syntax.nodes[at].form)) return true;
  }
  return false;
}

bool is_comparison(Operation operation) {
  return operation >= Operation::less && operation <= Operation::greater;
}

bool is_arithmetic(const Node& node) {
  if (const auto* unary = std::get_if<Unary>(&node.form)) {
    return unary->operation == UnaryOperation::negate;
  }
  const auto* binary = std::get_if<Binary>(&node.form);
  return binary != nullptr && binary->operation >= Operation::add &&
         binary->operation <= Operation::divide;
}

}  // namespace gasthaus::dice
