#include "billiards/physics/layout.hpp"

#include <algorithm>
#include <numeric>

namespace gasthaus::billiards {
namespace {

// Slides a ball from the foot spot along the long string, forward (1) or back (-1), until it is
// free.
Ball slid_free(const Table& table, const Balls& balls, int number, double direction) {
  Ball ball{number, table.foot_spot()};
  while (const Ball* obstacle = ball_in_the_way(table, balls, ball)) {
    // It must not touch the white, which could then not be played at it.
    const double apart = 2 * table.ball_radius + (obstacle->number == white ? 0.001 : 0);
    const double aside = obstacle->position.y - ball.position.y;
    ball.position.x = obstacle->position.x + direction * std::sqrt(apart * apart - aside * aside);
  }
  return ball;
}

}  // namespace

const Ball* find_ball(std::span<const Ball> balls, int number) {
  const auto found = std::ranges::find(balls, number, &Ball::number);
  return found == balls.end() ? nullptr : &*found;
}

std::vector<int> numbers_of(std::span<const Ball> balls) {
  std::vector<int> numbers(balls.size());
  std::ranges::transform(balls, numbers.begin(), &Ball::number);
  return numbers;
}

std::vector<int> numbers_from(int first, int last) {
  std::vector<int> numbers(last - first + 1);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

const Ball* ball_in_the_way(const Table& table, std::span<const Ball> balls, const Ball& ball) {
  const double least = 2 * table.ball_radius - touching_gap;
  for (const Ball& other : balls) {
    if (other.number != ball.number && squared(other.position - ball.position) < least * least) {
      return &other;
    }
  }
  return nullptr;
}

void put(Balls& balls, const Ball& ball) {
  take_off(balls, ball.number);
  balls.insert(std::ranges::lower_bound(balls, ball.number, {}, &Ball::number), ball);
}

void take_off(Balls& balls, int number) {
  std::erase_if(balls, [&](const Ball& ball) { return ball.number == number; });
}

Balls racked(const Table& table, std::span<const int> numbers, std::span<const int> rows) {
  const double pitch = 2 * table.ball_radius;
  Balls balls{{white, table.head_spot()}};
  auto number = numbers.begin();
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int place = 0; place < rows[row]; ++place) {
      const Vec offset{row * std::sqrt(0.75), place - (rows[row] - 1) / 2.0};
      put(balls, {*number++, table.foot_spot() + offset * pitch});
    }
  }
  return balls;
}

Balls triangle(const Table& table, int count) {
  const int rows = count == 7 ? 3 : count == 11 ? 4 : 5;
  return racked(table, numbers_from(1, count - 1), numbers_from(1, rows));
}

Balls scattered(const Table& table, std::span<const int> numbers, Random& random) {
  Balls balls;
  for (const int number : numbers) {
    Ball ball{number};
    do {
      ball.position = random.within(table.open_cloth());
    } while (ball_in_the_way(table, balls, ball) != nullptr);
    put(balls, ball);
  }
  return balls;
}

void spot(const Table& table, Balls& balls, int number) {
  const Ball behind = slid_free(table, balls, number, 1);
  put(balls, table.holds(behind.position) ? behind : slid_free(table, balls, number, -1));
}

void put_near(const Table& table, Balls& balls, int number, Vec wanted, double max_x) {
  Box room = table.open_cloth();
  room.high.x = std::min(room.high.x, max_x);
  const auto within_room = [&](Vec point) {
    return Vec{std::clamp(point.x, room.low.x, room.high.x),
               std::clamp(point.y, room.low.y, room.high.y)};
  };

  Ball ball{number, within_room(wanted)};
  Random random(number);
  for (double reach = 0.001; ball_in_the_way(table, balls, ball) != nullptr; reach += 0.001) {
    ball.position = within_room(wanted + unit(random.in_unit_circle()) * reach);
  }
  put(balls, ball);
}

Balls carried_over(const Table& from, const Table& to, std::span<const Ball> balls) {
  if (&from == &to) return {balls.begin(), balls.end()};
  Balls carried;
  for (const Ball& ball : balls) {
    put_near(to, carried, ball.number, ball.position * (to.length / from.length));
  }
  return carried;
}

}  // namespace gasthaus::billiards
