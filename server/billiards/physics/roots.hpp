#pragma once

#include <cmath>
#include <limits>

// When does a gap close? Each function answers with the first time from 0 on at which its
// polynomial comes down to zero from above.
namespace gasthaus::billiards {

inline constexpr double never = std::numeric_limits<double>::infinity();

// c0 + c1 t + c2 t², which may begin below zero.
inline double first_fall(double c0, double c1, double c2) {
  if (c1 >= 0 ? c2 >= 0 : c0 < 0) return never;
  const double discriminant = c1 * c1 - 4 * c2 * c0;
  if (discriminant < 0) return never;
  // Of the formula's two forms, the one that subtracts no like numbers.
  const double root = std::sqrt(discriminant);
  return c1 < 0 ? 2 * c0 / (root - c1) : (c1 + root) / (-2 * c2);
}

// c0 + c1 t + c2 t² + c3 t³ + c4 t⁴, with c0 not negative.
struct Quartic {
  double c0, c1, c2, c3, c4;

  double at(double t) const { return c0 + t * (c1 + t * (c2 + t * (c3 + t * c4))); }
  double slope_at(double t) const { return c1 + t * (2 * c2 + t * (3 * c3 + t * (4 * c4))); }
};

// `never` if it is after `horizon`, which must be finite.
double first_fall(const Quartic& gap, double horizon);

}  // namespace gasthaus::billiards
