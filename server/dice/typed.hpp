#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/check.hpp"

// Dice as people type them: see "Typed lines" in docs/dice.md.
namespace gasthaus::dice {

inline constexpr std::size_t max_typed_rolls = 20;

// One or more rolls, or else a check.
struct Typed {
  std::vector<Formula> rolls;
  std::optional<Attempt> attempt;
};

// Reads formulas and phrases alike.
Result<Typed> read_typed(std::string_view line, const Ruleset& rules);

// "8 or more on each die", "1 if the total is 12 or less". Empty for a plain sum.
std::string what_it_counts(const Formula& formula);

}  // namespace gasthaus::dice
