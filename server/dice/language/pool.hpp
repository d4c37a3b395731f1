#pragma once

#include <cstdint>
#include <vector>

#include "dice/language/term.hpp"

namespace gasthaus::dice {

// The dice of one term as they lie on the table, while its modifiers act on them.
class Pool {
 public:
  // Rolls the term's dice. Every face is added to `drawn`, which holds those of the whole roll.
  Pool(const Term& term, Faces& faces, std::vector<std::uint32_t>& drawn, FormulaSpan place);

  void apply(const Select& step);
  void apply(const Explode& step);
  void apply(const Reroll& step);
  void apply(const Bound& step);
  void apply(const Count& step);

  std::int64_t total() const;
  std::vector<Die> dice() && { return std::move(dice_); }

 private:
  std::uint32_t draw(std::uint32_t sides);
  void roll_into(Die& die);
  void roll_tens_into(Die& die);
  void add_onto(Die& die, const Test& test);
  // Rolls a die after each kept one that `passes`, which it marks with `fate`.
  template <class Passes>
  void roll_after(Passes passes, bool Die::* fate, bool once);

  DieShape shape_;
  Faces& faces_;
  std::vector<std::uint32_t>& drawn_;
  FormulaSpan place_;
  std::vector<Die> dice_;
  bool counted_ = false;
};

}  // namespace gasthaus::dice
