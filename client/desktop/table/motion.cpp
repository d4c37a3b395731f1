#include "desktop/table/motion.hpp"

#include <algorithm>

namespace gasthaus::desktop {
namespace {

// `path` must have a piece.
int piece_at(const v1::Path& path, double time) {
  const auto next = std::ranges::upper_bound(path.pieces(), time, {}, [](const v1::Piece& piece) {
    return static_cast<double>(piece.time());
  });
  return std::max(0, static_cast<int>(next - path.pieces().begin()) - 1);
}

Direction3 turning_speed(const v1::Path& path, float radius, double time) {
  const int index = piece_at(path, time);
  const v1::Piece& piece = path.pieces(index);
  const float into = time - piece.time();
  const float end =
      index + 1 < path.pieces_size() ? path.pieces(index + 1).time() : path.potted_at();
  const float share = end > piece.time() ? std::min(1.0F, into / (end - piece.time())) : 0;
  return {std::lerp(piece.spin().x(), piece.end_spin().x(), share) -
              (piece.vy() + piece.ay() * into) / radius,
          std::lerp(piece.spin().y(), piece.end_spin().y(), share) +
              (piece.vx() + piece.ax() * into) / radius,
          std::lerp(piece.spin().z(), piece.end_spin().z(), share)};
}

float dot3(Direction3 a, Direction3 b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

}  // namespace

std::vector<BallInView> balls_at_rest(const v1::TableState& state) {
  std::vector<BallInView> balls;
  for (const v1::Ball& ball : state.balls())
    balls.push_back({ball.number(), Vec(ball.x(), ball.y())});
  return balls;
}

Vec place_on(const v1::Path& path, double time) {
  if (path.pieces().empty()) return {};
  if (path.has_potted_at()) time = std::min<double>(time, path.potted_at());
  const v1::Piece& piece = path.pieces(piece_at(path, time));
  const float into = std::max(0.0, time - piece.time());
  return Vec{piece.x(), piece.y()} +
         (Vec{piece.vx(), piece.vy()} + Vec{piece.ax(), piece.ay()} * (into / 2)) * into;
}

std::vector<BallInView> balls_during(const v1::Shot& shot, const v1::TableShape& shape,
                                     double time) {
  std::vector<BallInView> balls;
  for (const v1::Path& path : shot.paths()) {
    BallInView ball{path.ball(), place_on(path, time)};
    if (path.has_potted_at() && time > path.potted_at()) {
      ball.sunk = (time - path.potted_at()) / seconds_to_sink;
      if (ball.sunk >= 1 || shape.pockets().empty()) continue;
      const auto hole = [](const v1::Pocket& pocket) { return Vec(pocket.x(), pocket.y()); };
      const auto nearest = std::ranges::min_element(
          shape.pockets(), {},
          [&](const v1::Pocket& pocket) { return length(hole(pocket) - ball.place); });
      ball.place = mix(ball.place, hole(*nearest), std::sqrt(ball.sunk));
    }
    balls.push_back(ball);
  }
  return balls;
}

Direction3 Orientation::point_facing(Direction3 direction) const {
  return {dot3(axes_[0], direction), dot3(axes_[1], direction), dot3(axes_[2], direction)};
}

void Orientation::turn(Direction3 angle) {
  const float radians = std::sqrt(dot3(angle, angle));
  if (radians < 1e-6F) return;
  const Direction3 pole{angle[0] / radians, angle[1] / radians, angle[2] / radians};
  const float cosine = std::cos(radians);
  const float sine = std::sin(radians);
  for (Direction3& axis : axes_) {
    // Rodrigues' formula.
    const Direction3 across{pole[1] * axis[2] - pole[2] * axis[1],
                            pole[2] * axis[0] - pole[0] * axis[2],
                            pole[0] * axis[1] - pole[1] * axis[0]};
    const float along = dot3(pole, axis) * (1 - cosine);
    for (int i = 0; i < 3; ++i) axis[i] = axis[i] * cosine + across[i] * sine + pole[i] * along;
  }
}

void Orientation::follow(const v1::Path& path, float radius, double from, double to) {
  constexpr double longest_step = 0.02;
  if (path.has_potted_at()) to = std::min<double>(to, path.potted_at());
  if (path.pieces().empty() || to <= from) return;
  const int steps = std::ceil((to - from) / longest_step);
  const float step = (to - from) / steps;
  for (int i = 0; i < steps; ++i) {
    const Direction3 speed = turning_speed(path, radius, from + (i + 0.5) * step);
    turn({speed[0] * step, speed[1] * step, speed[2] * step});
  }
}

}  // namespace gasthaus::desktop
