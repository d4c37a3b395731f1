#include "billiards/physics/roots.hpp"

#include <algorithm>
#include <array>

// A quartic is split where its curvature changes sign. Within such a stretch Newton's method, begun
// at the proper end, approaches the root from one side and cannot leave the bracket.
namespace gasthaus::billiards {
namespace {

// A grazing touch is a double root, at which each step only halves the error.
constexpr int most_newton_steps = 64;

// Tangents lie below the curve, so one that misses zero within the stretch rules out a root.
double fall_where_convex(const Quartic& gap, double from, double to) {
  double t = from;
  for (int step = 0; step < most_newton_steps; ++step) {
    const double slope = gap.slope_at(t);
    if (slope >= 0) return never;
    const double next = t - gap.at(t) / slope;
    if (next <= t) break;
    if (next > to) return never;
    t = next;
  }
  return t;
}

// The curve lies above its chord, so there is a root only if the stretch ends below zero.
double fall_where_concave(const Quartic& gap, double from, double to) {
  if (gap.at(to) > 0) return never;
  double t = to;
  for (int step = 0; step < most_newton_steps; ++step) {
    const double slope = gap.slope_at(t);
    if (slope >= 0) break;
    const double next = t - gap.at(t) / slope;
    if (next >= t) break;
    if (next <= from) return from;
    t = next;
  }
  return t;
}

}  // namespace

double first_fall(const Quartic& gap, double horizon) {
  // Half the second derivative.
  const double a = 6 * gap.c4;
  const double b = 3 * gap.c3;
  const double c = gap.c2;
  const double rise = first_fall(-c, -b, -a);
  const double fall = first_fall(c, b, a);
  const std::array<double, 3> ends{std::min({rise, fall, horizon}),
                                   std::min(std::max(rise, fall), horizon), horizon};
  double from = 0;
  for (const double to : ends) {
    if (to <= from) continue;
    const double middle = (from + to) / 2;
    const bool convex = c + middle * (b + middle * a) >= 0;
    const double t = convex ? fall_where_convex(gap, from, to) : fall_where_concave(gap, from, to);
    if (t != never) return t;
    from = to;
  }
  return never;
}

}  // namespace gasthaus::billiards
