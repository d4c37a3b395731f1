#include "billiards_soak/scenes.hpp"

#include <algorithm>

#include "billiards/physics/layout.hpp"

// No expression here draws twice from a Random outside braces: compilers differ in the order.
namespace gasthaus::billiards::soak {
namespace {

Vec any_direction(Random& random) { return unit(random.in_unit_circle()); }

Vec compass_direction(Random& random) {
  return unit(
      random.pick<Vec>({{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}));
}

// Mostly none, and otherwise around what counts as touching, or what a hand leaves.
double small_gap(Random& random) {
  return random.pick<double>({0, 0, 0, -5e-10, 5e-10, 3e-9, 1e-5});
}

Vec on_a_cushion(const Table& table, Random& random) {
  const Cushion& cushion = random.pick(table.cushions);
  const double way = random.between(0, cushion.length);
  return cushion.from + cushion.along * way +
         cushion.normal() * (table.ball_radius + small_gap(random));
}

Vec in_a_corner(const Table& table, Random& random) {
  if (!table.pockets.empty()) return random.within(random.pick(table.pockets).reach);
  const Box cloth = table.open_cloth();
  return {random.below(2) == 0 ? cloth.low.x : cloth.high.x,
          random.below(2) == 0 ? cloth.low.y : cloth.high.y};
}

Vec touching(const Table& table, const Ball& ball, Vec way, Random& random) {
  return ball.position + way * (2 * table.ball_radius + small_gap(random));
}

enum class Style { scattered, cushions, corners, line, heap, rack };

Vec next_place(const Table& table, const Balls& balls, Style style, Vec line, Random& random) {
  if (style == Style::line && !balls.empty()) return touching(table, balls.back(), line, random);
  if (style == Style::heap && !balls.empty()) {
    const Ball& ball = random.pick(balls);
    return touching(table, ball, any_direction(random), random);
  }
  if (style == Style::line || style == Style::heap) style = static_cast<Style>(random.below(3));
  if (style == Style::cushions) return on_a_cushion(table, random);
  return style == Style::corners ? in_a_corner(table, random) : random.within(table.open_cloth());
}

Balls awkward_layout(const Table& table, Style style, Random& random) {
  Balls balls;
  if (style == Style::rack) {
    balls = triangle(table, random.pick<int>({7, 11, 16, 16}));
  } else {
    const int count = 1 + random.below(15);
    const Vec line = random.below(2) == 0 ? compass_direction(random) : any_direction(random);
    for (int tries = 0; tries < 100 && std::ssize(balls) < count; ++tries) {
      const Ball ball{static_cast<int>(balls.size()) + 1,
                      next_place(table, balls, style, line, random)};
      if (table.holds(ball.position) && !ball_in_the_way(table, balls, ball)) put(balls, ball);
    }
  }
  if (style != Style::rack || random.below(2) == 0) {
    put_near(table, balls, white, random.within(table.open_cloth()));
  }
  return balls;
}

Vec awkward_aim(const Table& table, const Balls& balls, Vec from, Random& random) {
  const Vec line = random.pick(balls).position - from;
  const int kind = random.below(5);
  if (kind == 0) return compass_direction(random);
  if (kind == 1 || line == Vec{}) return any_direction(random);
  if (kind == 2) return line;
  const double aside = kind == 3 ? random.between(-1, 1) : 1;
  const double sine = std::min(2 * table.ball_radius / length(line), 1.0) * aside;
  return line * std::sqrt(1 - sine * sine) + left_of(line) * sine;
}

}  // namespace

Scene scene_number(std::uint64_t number) {
  Random random(Random(number).next());
  Scene scene;
  scene.physics = {random.below(2) == 0 ? &pool_table() : all_tables()[1 + random.below(2)],
                   random.below(2) == 0 ? Model::classic : Model::spin, 1 + random.below(9)};
  const Table& table = *scene.physics.table;
  scene.balls = awkward_layout(table, static_cast<Style>(random.below(6)), random);

  const Ball& struck = random.below(2) == 0 ? scene.balls.front() : random.pick(scene.balls);
  const double share = random.below(5) == 0 ? 1 : random.between(0.01, 1);
  scene.stroke = {
      struck.number, awkward_aim(table, scene.balls, struck.position, random),
      share * share * (random.below(10) == 0 ? top_speed : scene.physics.full_speed()),
      random.pick<Vec>({{}, {0, 0.5}, random.in_unit_circle() * 0.5, random.in_unit_circle()})};
  return scene;
}

}  // namespace gasthaus::billiards::soak
