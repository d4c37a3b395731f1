#pragma once

#include <cstdint>
#include <optional>

#include "dice/formula.hpp"
#include "dice/language/term.hpp"

// What can be known of a formula's parts without rolling.
namespace gasthaus::dice {

// Nothing if it has dice, or a variable that is not among `values`.
std::optional<Fraction> known_value(const Syntax& syntax, NodeId id, const Variables& values = {});

// The dice of a term, after some of its modifiers.
struct DiceRange {
  std::optional<std::int64_t> kept;  // Nothing if that depends on the roll, or is not known.
  std::int64_t low = 0;              // What one of them can be worth.
  std::int64_t high = 0;

  bool can_pass(const Test& test) const;
  bool can_fail(const Test& test) const;
  // > 6 on a d6, which programs that read > as "at least" would let a 6 pass.
  bool misses_by_strictness(const Test& test) const;
  // Whether a total is neither close to the lowest nor to the highest.
  bool is_middling_total(Fraction total) const;
};

// Nothing if the sides are not known.
std::optional<DiceRange> range_before(const Syntax& syntax, const Dice& dice, std::size_t modifier,
                                      const Variables& values = {});

bool rolls_dice(const Syntax& syntax, NodeId id);
bool is_comparison(Operation operation);
// +, -, *, / or a minus sign.
bool is_arithmetic(const Node& node);

}  // namespace gasthaus::dice
