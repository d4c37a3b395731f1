#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dice/faces.hpp"
#include "dice/formula.hpp"

namespace gasthaus::dice {

enum class DieKind {
  plain,
  fate,  // dF: a d3, less 2.
  tens,  // d100t: a d10 for the units, then one or more for the tens.
};

// One die, and what became of it.
struct Die {
  std::int64_t value = 0;  // What it counts as, if it is kept.
  std::uint32_t face = 0;
  std::vector<std::uint32_t> further_faces;  // Its tens dice, and what !! added onto it.
  bool dropped = false;
  bool rerolled = false;  // The next die took its place.
  bool exploded = false;
  bool success = false;
  bool failure = false;

  bool kept() const { return !dropped && !rerolled; }
};

// The dice of one term, such as 4d6kh3. Extra dice follow the die that caused them.
struct Group {
  std::string notation;
  std::string label;
  DieKind kind = DieKind::plain;
  std::uint32_t sides = 0;
  std::vector<Die> dice;
  std::int64_t total = 0;  // The kept dice's sum, or their successes less their failures.
};

struct Roll {
  Formula formula;
  std::int64_t total = 0;
  std::vector<std::uint32_t> faces;  // In the order drawn.
  std::vector<Group> groups;
  Variables variables;  // Those that were read.
};

Result<Roll> roll(const Formula& formula, const Variables& variables, Faces& faces);

// For a stream that is made for this one roll.
inline Result<Roll> roll(const Formula& formula, const Variables& variables, Stream&& stream) {
  return roll(formula, variables, stream);
}

}  // namespace gasthaus::dice
