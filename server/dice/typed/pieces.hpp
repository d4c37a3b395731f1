#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/error.hpp"

namespace gasthaus::dice {

// The smallest part of a line that need not be a formula. 4d6kh3 is dice, a word and a number.
struct Piece {
  enum class Kind { none, number, dice, word, variable, label, comparison, sign };

  Kind kind = Kind::none;
  std::string text;  // Folded. A sign is its plain twin.
  FormulaSpan place;
  bool spaced = false;                 // From the piece before it.
  int depth = 0;                       // In brackets. A bracket itself is outside.
  std::optional<std::int64_t> number;  // A whole one, or how many dice.
  std::int64_t sides = 0;
  std::optional<int> term;  // The dice that this is, or that it hangs on.

  bool is(Kind wanted) const { return kind == wanted; }
  // Alternatives are parted by |.
  bool is(std::string_view alternatives) const;
  bool is_free_number() const { return is(Kind::number) && !term; }
};

class Pieces {
 public:
  explicit Pieces(std::string_view text);

  int size() const { return static_cast<int>(pieces_.size()); }
  // Beyond either end, a piece of the kind `none`.
  const Piece& operator[](int index) const;
  FormulaSpan from_to(int first, int last) const;
  // The space before a piece.
  FormulaSpan gap(int index) const;
  // The bracket that closes the one at `open`, or size().
  int closing(int open) const;

 private:
  std::vector<Piece> pieces_;
  Piece none_;
};

}  // namespace gasthaus::dice
