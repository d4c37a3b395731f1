#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dice/ruleset.hpp"

namespace gasthaus::dice {

// The dice that a game adds an attribute to, such as the d20 of "d20 + stealth".
struct OwnDice {
  std::int64_t count = 1;
  std::int64_t sides = 0;

  std::string text() const;
  // Before any target.
  bool are_in(std::string_view line) const;
};

// Those of the first check. Nothing if it rolls under, counts dice, or mixes them.
std::optional<OwnDice> own_dice(const Ruleset& rules);

}  // namespace gasthaus::dice
