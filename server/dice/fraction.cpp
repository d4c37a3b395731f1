#include "dice/fraction.hpp"

#include <utility>

namespace gasthaus::dice {

std::optional<Fraction> Fraction::reduced(Wide numerator, Wide denominator) {
  if (denominator == 0) return std::nullopt;
  if (denominator != 1) {
    Wide divisor = numerator;
    for (Wide rest = denominator; rest != 0;) divisor = std::exchange(rest, divisor % rest);
    if ((divisor < 0) != (denominator < 0)) divisor = -divisor;
    numerator /= divisor;
    denominator /= divisor;
  }
  if (numerator > max_magnitude || numerator < -max_magnitude || denominator > max_magnitude) {
    return std::nullopt;
  }
  return Fraction(static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator));
}

std::optional<Fraction> Fraction::parse(std::string_view text) {
  if (const auto slash = text.find('/'); slash != std::string_view::npos) {
    if (text.rfind('/') != slash) return std::nullopt;
    const auto above = parse(text.substr(0, slash));
    const auto below = parse(text.substr(slash + 1));
    return above && below ? above->over(*below) : std::nullopt;
  }
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text.ends_with('.')) return std::nullopt;

  constexpr Wide room_for_a_digit = Wide{1} << 120;
  Wide numerator = 0;
  Wide denominator = 1;
  bool after_point = false;
  for (const char digit : text) {
    if (digit == '.' && !std::exchange(after_point, true)) continue;
    if (digit < '0' || digit > '9') return std::nullopt;
    if (numerator > room_for_a_digit || denominator > room_for_a_digit) return std::nullopt;
    numerator = numerator * 10 + (digit - '0');
    if (after_point) denominator *= 10;
  }
  return reduced(negative ? -numerator : numerator, denominator);
}

std::int64_t Fraction::round() const {
  const std::int64_t rest = numerator_ - floor() * denominator_;
  return floor() + (2 * rest >= denominator_ ? 1 : 0);
}

std::string Fraction::text() const {
  if (is_whole()) return std::to_string(numerator_);
  if (numerator_ < 0) return "-" + (-*this).text();

  constexpr int max_places = 18;
  std::string decimal = std::to_string(floor()) + ".";
  std::int64_t rest = numerator_ % denominator_;
  for (int place = 0; place < max_places && rest != 0; ++place) {
    decimal += static_cast<char>('0' + rest * 10 / denominator_);
    rest = rest * 10 % denominator_;
  }
  return rest == 0 ? decimal : std::to_string(numerator_) + "/" + std::to_string(denominator_);
}

std::strong_ordering operator<=>(Fraction left, Fraction right) {
  if (left.denominator_ == right.denominator_) return left.numerator_ <=> right.numerator_;
  return Fraction::Wide{left.numerator_} * right.denominator_ <=>
         Fraction::Wide{right.numerator_} * left.denominator_;
}

std::optional<Fraction> Fraction::plus(Fraction other) const {
  return reduced(Wide{numerator_} * other.denominator_ + Wide{other.numerator_} * denominator_,
                 Wide{denominator_} * other.denominator_);
}

std::optional<Fraction> Fraction::times(Fraction other) const {
  return reduced(Wide{numerator_} * other.numerator_, Wide{denominator_} * other.denominator_);
}

std::optional<Fraction> Fraction::over(Fraction other) const {
  return reduced(Wide{numerator_} * other.denominator_, Wide{denominator_} * other.numerator_);
}

}  // namespace gasthaus::dice
