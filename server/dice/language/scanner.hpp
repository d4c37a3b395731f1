#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "dice/language/syntax.hpp"

namespace gasthaus::dice {

bool is_ascii(std::string_view text);

// A cursor in UTF-8 text. It sees each character as its plain twin: "D" as "d", "−" as "-" and
// every kind of space as " ". It skips nothing unasked, since spaces matter next to dice.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) { look(); }

  std::uint32_t position() const { return position_; }
  bool at_end() const { return position_ == text_.size(); }
  // 0 at the end.
  char32_t peek() const { return next_; }
  bool at_digit() const { return next_ >= '0' && next_ <= '9'; }
  bool at_letter() const { return next_ < 0x80 ? next_ >= 'a' && next_ <= 'z' : at_other_letter(); }
  bool at_comparison() const {
    return (next_ >= '<' && next_ <= '>') || next_ == U'≤' || next_ == U'≥';
  }

  void advance() {
    position_ += width_;
    look();
  }
  void go_to(std::uint32_t position) {
    position_ = position;
    look();
  }
  void skip_spaces() {
    while (next_ == ' ') advance();
  }

  // Each take moves past the thing if it comes next, and otherwise stays.
  bool take(char32_t character) {
    if (next_ != character) return false;
    advance();
    return true;
  }
  bool take_letters(std::string_view letters);
  // Only as a whole word.
  bool take_word(std::string_view word);
  std::optional<Operation> take_comparison();
  // Words joined by dots. Empty if there is none.
  FormulaSpan take_name();
  // Must be at a digit or a point.
  Fraction take_number();

  // The word, number or sign that comes next, for pointing at.
  FormulaSpan next_thing() const;
  FormulaSpan since(std::uint32_t begin) const { return {begin, position_}; }

 private:
  void look() {
    const unsigned char byte = at_end() ? 0 : text_[position_];
    width_ = at_end() ? 0 : 1;
    next_ = byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
    if (byte >= '\t' && byte <= '\r') next_ = ' ';
    if (byte >= 0x80) look_beyond_ascii();
  }
  void look_beyond_ascii();
  bool at_other_letter() const;
  bool at_name_character() const { return at_letter() || at_digit() || next_ == '_'; }

  std::string_view text_;
  std::uint32_t position_ = 0;
  std::uint32_t width_ = 0;
  char32_t next_ = 0;
};

}  // namespace gasthaus::dice
