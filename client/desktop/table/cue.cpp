#include "desktop/table/cue.hpp"

namespace gasthaus::desktop {

float longest_line(const v1::TableShape& shape, bool power) {
  return shape.length() / (power ? 16 : 4);
}

Vec line_towards(Vec ball, Vec pointer, float longest) {
  return unit(pointer - ball) * std::min(length(pointer - ball), longest);
}

v1::Shoot shot_for(std::uint32_t ball, Vec line, float longest, double full_speed) {
  v1::Shoot shot;
  shot.set_ball(ball);
  shot.set_aim_x(-line.x);
  shot.set_aim_y(-line.y);
  const double share = length(line) / longest;
  shot.set_speed(share > 0.9999 ? full_speed : full_speed * share);
  return shot;
}

Vec line_for(const v1::Shoot& shot, const v1::TableState& state) {
  const double share = std::clamp(shot.speed() / state.full_speed(), 0.0, 1.0);
  const Vec line =
      unit(Vec(-shot.aim_x(), -shot.aim_y())) * (share * longest_line(state.shape(), false));
  return std::isfinite(length(line)) ? line : Vec{};
}

std::optional<std::uint32_t> ball_at(std::span<const BallInView> balls, Vec point, float reach) {
  const auto distance = [&](const BallInView& ball) { return length(ball.place - point); };
  const auto nearest = std::ranges::min_element(balls, {}, distance);
  if (nearest == balls.end() || distance(*nearest) > reach) return std::nullopt;
  return nearest->number;
}

const BallInView* find_ball(std::span<const BallInView> balls, std::uint32_t number) {
  const auto found = std::ranges::find(balls, number, &BallInView::number);
  return found == balls.end() ? nullptr : &*found;
}

float free_run(const v1::TableShape& shape, std::span<const BallInView> balls,
               const BallInView& ball, Vec direction) {
  const float radius = shape.ball_radius();
  const auto to_edge = [&](float at, float way, float size) {
    return way == 0 ? INFINITY : ((way > 0 ? size - radius : radius) - at) / way;
  };
  float run = std::min(to_edge(ball.place.x, direction.x, shape.length()),
                       to_edge(ball.place.y, direction.y, shape.width()));
  for (const BallInView& other : balls) {
    const Vec apart = other.place - ball.place;
    const float ahead = apart.x * direction.x + apart.y * direction.y;
    const float aside = apart.x * direction.y - apart.y * direction.x;
    if (ahead > 0 && std::abs(aside) < 2 * radius)
      run = std::min(run, ahead - std::sqrt(4 * radius * radius - aside * aside));
  }
  return std::max(0.0F, run);
}

}  // namespace gasthaus::desktop
