#include "dice/typed/reach.hpp"

#include <algorithm>

#include "dice/language/printer.hpp"

namespace gasthaus::dice {
namespace {

void take_step(Reach& reach, const Reach& fresh, Modifier::Kind kind,
               std::optional<std::int64_t> number) {
  using enum Modifier::Kind;
  if (kind == keep_highest || kind == keep_lowest) {
    reach.kept = number && reach.kept ? std::min(number, reach.kept) : number;
  } else if (kind == drop_highest || kind == drop_lowest) {
    reach.kept = number && reach.kept ? std::optional(*reach.kept - *number) : std::nullopt;
  } else if (kind == at_least && number) {
    reach.low = std::max(reach.low, *number);
    reach.high = std::max(reach.high, *number);
  } else if (kind == at_most && number) {
    reach.low = std::min(reach.low, *number);
    reach.high = std::min(reach.high, *number);
  } else if (kind >= explode && kind <= reroll) {
    reach.low = std::min(reach.low, fresh.low);
    reach.high = kind == compound ? max_magnitude : std::max(reach.high, fresh.high);
    if (kind == explode) reach.kept.reset();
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

bool Reach::can_pass(const Test& test) const {
  return test.passes(low) || test.passes(high) ||
         test.passes(std::clamp(test.target.floor(), low, high));
}

bool Reach::can_fail(const Test& test) const { return !test.passes(low) || !test.passes(high); }

bool Reach::misses_by_strictness(const Test& test) const {
  return (test.comparison == Operation::greater && test.target == high) ||
         (test.comparison == Operation::less && test.target == low);
}

bool Reach::is_middling_total(Fraction total) const {
  if (!kept || *kept < 1) return false;
  const double each = static_cast<double>(total.floor()) / static_cast<double>(*kept);
  const double margin = static_cast<double>(high - low) / 5;
  return each >= static_cast<double>(low) + margin && each <= static_cast<double>(high) - margin;
}

std::optional<Reach> reach_before(const Syntax& syntax, const Dice& dice, std::size_t modifier,
                                  const Variables& values) {
  const auto whole = [&](std::optional<NodeId> id) -> std::optional<std::int64_t> {
    const auto value = id ? known_value(syntax, *id, values) : Fraction(1);
    return value ? std::optional(value->floor()) : std::nullopt;
  };
  const auto sides = whole(dice.sides);
  if (!sides || *sides < 1) return std::nullopt;
  const Reach fresh{whole(dice.count), dice.sides ? 1 : -1, *sides};
  Reach reach = fresh;
  for (const Modifier& step : std::span(dice.modifiers).first(modifier)) {
    take_step(reach, fresh, step.kind, whole(step.operand));
  }
  return reach;
}

bool rolls_dice(const Syntax& syntax, NodeId id) {
  const Place place = syntax.nodes[id].place;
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
