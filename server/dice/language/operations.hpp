#pragma once

#include <optional>
#include <string_view>

#include "dice/language/syntax.hpp"

// What signs and functions mean, for rolls and odds alike. Each fails at the place given.
namespace gasthaus::dice {

Fraction apply(UnaryOperation operation, Fraction operand);
Fraction apply(Operation operation, Fraction left, Fraction right, FormulaSpan place);
Fraction clamped(Fraction subject, Fraction low, Fraction high, FormulaSpan place);

// `comparison` must be one.
inline bool compare(Operation comparison, Fraction left, Fraction right) {
  using enum Operation;
  const auto order = left <=> right;
  if (order == 0) return comparison == at_most || comparison == equal || comparison == at_least;
  if (order < 0) return comparison == less || comparison == at_most || comparison == unequal;
  return comparison == greater || comparison == at_least || comparison == unequal;
}

// The value of an `and` or `or` that does not need its right side.
inline std::optional<Fraction> settled_by(Operation operation, Fraction left) {
  if (operation == Operation::logical_and && left == 0) return 0;
  if (operation == Operation::logical_or && left != 0) return 1;
  return std::nullopt;
}

const Variables::value_type& look_up(const Variables& variables, std::string_view name,
                                     FormulaSpan place);

[[noreturn]] void fail_too_large(FormulaSpan place);

}  // namespace gasthaus::dice
