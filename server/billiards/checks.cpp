#include "billiards/checks.hpp"

#include <fmt/core.h>

#include <cmath>

#include "billiards/physics/layout.hpp"

namespace gasthaus::billiards {
namespace {

bool is_finite(Vec vector) { return std::isfinite(vector.x) && std::isfinite(vector.y); }

// Clients reach a limit by their own arithmetic, perhaps in single precision.
bool exceeds(double value, double limit) { return value > limit * (1 + 1e-6); }

}  // namespace

Outcome<> check_place(const Table& table, std::span<const Ball> balls, const Ball& ball) {
  if (!is_finite(ball.position)) {
    return refuse("off_table", fmt::format("The place of ball {} is not finite.", ball.number));
  }
  if (!table.holds(ball.position)) {
    const Box cloth = table.open_cloth();
    return refuse("off_table",
                  fmt::format("Ball {} at ({:g}, {:g}) is off the table. On the {} table, x goes "
                              "from {:.7g} to {:.7g} and y from {:.7g} to {:.7g}.",
                              ball.number, ball.position.x, ball.position.y, table.name,
                              cloth.low.x, cloth.high.x, cloth.low.y, cloth.high.y));
  }
  if (const Ball* other = ball_in_the_way(table, balls, ball)) {
    return refuse("overlap",
                  fmt::format("Balls {} and {} overlap. Their centres must be {:g} m apart.",
                              other->number, ball.number, 2 * table.ball_radius));
  }
  return {};
}

Outcome<> check_layout(const Table& table, std::span<const Ball> balls) {
  for (std::size_t i = 0; i < balls.size(); ++i) {
    if (find_ball(balls.first(i), balls[i].number) != nullptr) {
      return refuse("duplicate_ball",
                    fmt::format("Two balls have the number {}.", balls[i].number));
    }
    if (auto placed = check_place(table, balls.first(i), balls[i]); !placed) return placed;
  }
  return {};
}

Outcome<> check_stroke(std::span<const Ball> balls, const Stroke& stroke, StrokeLimits limits) {
  if (find_ball(balls, stroke.ball) == nullptr) {
    return refuse("no_such_ball", fmt::format("Ball {} is not on the table.", stroke.ball));
  }
  if (!is_finite(stroke.aim) || !is_finite(stroke.tip) || !std::isfinite(stroke.speed)) {
    return refuse("invalid_shot", "The aim, the speed and the tip must be finite numbers.");
  }
  if (stroke.aim == Vec{}) return refuse("invalid_shot", "The aim is zero. It needs a direction.");
  if (stroke.speed <= 0 || exceeds(stroke.speed, limits.speed)) {
    return refuse("invalid_shot", fmt::format("The speed must be above 0 and at most {:g} m/s, "
                                              "not {:g}.",
                                              limits.speed, stroke.speed));
  }
  if (exceeds(length(stroke.tip), limits.tip)) {
    return refuse("invalid_shot",
                  fmt::format("The tip must be within {:g} ball radii of the centre, not {:g}.",
                              limits.tip, length(stroke.tip)));
  }
  return {};
}

}  // namespace gasthaus::billiards
