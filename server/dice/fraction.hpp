#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gasthaus::dice {

// No numerator or denominator goes beyond this, so that a double holds every total exactly.
inline constexpr std::int64_t max_magnitude = std::int64_t{1} << 53;

// An exact number, always reduced, with a positive denominator.
class Fraction {
 public:
  constexpr Fraction(std::int64_t whole = 0) : numerator_(whole) {}

  // "3", "-0.25" or "1/3". Nothing for other text, or beyond max_magnitude.
  static std::optional<Fraction> parse(std::string_view text);

  std::int64_t numerator() const { return numerator_; }
  std::int64_t denominator() const { return denominator_; }
  bool is_whole() const { return denominator_ == 1; }
  std::int64_t floor() const {
    return is_whole() ? numerator_ : numerator_ / denominator_ - (numerator_ < 0 ? 1 : 0);
  }
  std::int64_t ceil() const { return floor() + (is_whole() ? 0 : 1); }
  std::int64_t round() const;  // Halves go up.
  // A decimal where one is exact and short, else "1/3". parse() reads it back.
  std::string text() const;

  Fraction operator-() const { return {-numerator_, denominator_}; }
  friend bool operator==(Fraction, Fraction) = default;
  friend std::strong_ordering operator<=>(Fraction left, Fraction right);

  // Each yields nothing beyond max_magnitude, and for a division by zero.
  std::optional<Fraction> plus(Fraction other) const;
  std::optional<Fraction> times(Fraction other) const;
  std::optional<Fraction> over(Fraction other) const;

 private:
  __extension__ using Wide = __int128;

  constexpr Fraction(std::int64_t numerator, std::int64_t denominator)
      : numerator_(numerator), denominator_(denominator) {}
  static std::optional<Fraction> reduced(Wide numerator, Wide denominator);

  std::int64_t numerator_;
  std::int64_t denominator_ = 1;
};

}  // namespace gasthaus::dice
