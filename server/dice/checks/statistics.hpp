#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/roll.hpp"

namespace gasthaus::dice {

// Something that a check wants to know of a roll's kept dice, besides its total. Each can be
// gathered a die at a time, which lets the odds follow them without listing every roll.
struct Statistic {
  enum class Kind {
    ones,
    maxes,
    successes,
    total,
    highest,
    lowest,
    natural,  // The total of the first dice that were rolled.
  };

  // For the last three kinds, while no die has been seen. It reads as 0.
  static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::min();

  // From "group.Hunger.ones", "dice.ones" or "natural".
  static std::optional<Statistic> named(std::string_view variable);

  bool covers(std::string_view group_label) const;
  std::int64_t of_no_dice() const { return kind >= Kind::highest ? none : 0; }
  // `worth` is what the die adds to its group's total. Not for `natural`, which is of a group.
  std::int64_t of_die(std::int64_t value, std::int64_t highest_face, bool success,
                      std::int64_t worth) const;
  std::int64_t joined(std::int64_t earlier, std::int64_t later) const;
  std::int64_t of_roll(const Roll& roll) const;

  bool operator==(const Statistic&) const = default;

  Kind kind = Kind::total;
  std::string label;  // As from label_key(). Empty for all dice.
};

// A label as a variable spells it: spaces become _, and letter case makes no difference.
std::string label_key(std::string_view label);

// Every variable that names a statistic, for these labels.
std::vector<std::string> statistic_names(const std::vector<std::string>& labels);

}  // namespace gasthaus::dice
