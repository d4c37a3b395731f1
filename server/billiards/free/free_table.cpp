#include "billiards/free/free_table.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "billiards/checks.hpp"
#include "billiards/messages.hpp"
#include "billiards/physics/layout.hpp"
#include "billiards/words.hpp"

namespace gasthaus::billiards::free_table {
namespace {

// Table, physics and friction stay as they are now.
void undo(Turn& turn) {
  const State& earlier = turn.undo_steps.back();
  turn.state.balls = carried_over(earlier.table(), turn.state.table(), earlier.balls);
  turn.state.counters = earlier.counters;
  turn.state.setting = Setting::off;
  turn.forgets = 1;
}

void lay_out(Turn& turn, Balls balls) {
  turn.state.balls = std::move(balls);
  turn.state.setting = turn.state.setting == Setting::off ? Setting::off : Setting::pressed;
  turn.remembers = true;
}

void scatter(Turn& turn) {
  Random random = turn.random();
  lay_out(turn, scattered(turn.state.table(), numbers_of(turn.state.balls), random));
}

}  // namespace

Outcome<> shoot(Turn& turn, const v1::Shoot& shoot) {
  if (turn.state.setting != Setting::off) {
    return refuse("setting_balls", "Balls are being set. Press Set again to play on.");
  }
  const Outcome<Shot> shot = turn.strike(stroke_in(shoot));
  if (!shot) return std::unexpected(shot.error());

  // A potted ball scores its number.
  Counters& counters = turn.state.counters;
  int& points = counters.shots++ % 2 == 0 ? counters.even_points : counters.odd_points;
  points = std::accumulate(shot->potted.begin(), shot->potted.end(), points);
  if (!shot->potted.empty()) {
    turn.say(fmt::format("{} pots {}.", turn.context.actor.name, ball_names(shot->potted)));
  }
  return {};
}

Outcome<> rack(Turn& turn, std::uint32_t balls) {
  if (balls == 0) {
    lay_out(turn, {});
  } else if (balls == 7 || balls == 11 || balls == 16) {
    lay_out(turn, triangle(turn.state.table(), static_cast<int>(balls)));
    turn.state.counters = {};
  } else {
    return refuse("invalid_rack", fmt::format("A rack has 0, 7, 11 or 16 balls, not {}.", balls));
  }
  return {};
}

Outcome<> place(Turn& turn, const v1::PlaceBall& place) {
  State& state = turn.state;
  if (state.setting == Setting::off) return refuse("not_in_hand", "Press Set to move balls.");
  if (place.ball() > highest_ball) {
    return refuse("no_such_ball", fmt::format("The balls are numbered 0 to {}.", highest_ball));
  }

  const Ball ball{static_cast<int>(place.ball()), {place.x(), place.y()}};
  if (place.spare()) {
    take_off(state.balls, ball.number);
  } else {
    if (auto fits = check_place(state.table(), state.balls, ball); !fits) return fits;
    put(state.balls, ball);
  }
  turn.remembers = state.setting == Setting::pressed;
  state.setting = Setting::moved;
  return {};
}

void press(Turn& turn, v1::TableButton button) {
  State& state = turn.state;
  switch (button) {
    case v1::TABLE_BUTTON_SET:
      state.setting = state.setting == Setting::off ? Setting::pressed : Setting::off;
      break;
    case v1::TABLE_BUTTON_SCATTER:
      scatter(turn);
      break;
    case v1::TABLE_BUTTON_FRICTION_DOWN:
      --state.physics.friction;
      break;
    case v1::TABLE_BUTTON_FRICTION_UP:
      ++state.physics.friction;
      break;
    case v1::TABLE_BUTTON_POCKETS:
      change_table(state, state.table().pockets.empty() ? pool_table() : pocketless_table());
      break;
    case v1::TABLE_BUTTON_UNDO:
      undo(turn);
      break;
    case v1::TABLE_BUTTON_HINT:
      state.hint.emplace().set_seat(turn.context.actor.id);
      break;
    default:
      break;
  }
}

std::vector<v1::TableButton> buttons(const State& state, bool can_undo) {
  const bool has_friction = state.physics.model == Model::classic;
  std::vector<v1::TableButton> usable;
  const auto offer = [&](v1::TableButton button, bool does_something) {
    if (does_something) usable.push_back(button);
  };
  offer(v1::TABLE_BUTTON_SET, true);
  offer(v1::TABLE_BUTTON_SCATTER, !state.balls.empty());
  offer(v1::TABLE_BUTTON_FRICTION_DOWN, has_friction && state.physics.friction > least_friction);
  offer(v1::TABLE_BUTTON_FRICTION_UP, has_friction && state.physics.friction < most_friction);
  offer(v1::TABLE_BUTTON_POCKETS, true);
  offer(v1::TABLE_BUTTON_UNDO, can_undo);
  offer(v1::TABLE_BUTTON_HINT, state.balls.size() >= 2 && state.setting == Setting::off);
  return usable;
}

void change_table(State& state, const Table& table) {
  state.balls = carried_over(state.table(), table, state.balls);
  state.physics.table = &table;
  state.put_aside.reset();
}

void lend(State& state, const Physics& physics) {
  if (state.put_aside) state.physics.table = state.put_aside->table;
  state.put_aside = std::exchange(state.physics, physics);
}

void take_back(Turn& turn) {
  State& state = turn.state;
  if (!state.put_aside) return;
  const Table* own = state.put_aside->table;
  const Table* played_on = state.physics.table;
  state.physics = *state.put_aside;
  state.physics.table = played_on;
  if (own == played_on || turn.check_at_rest()) change_table(state, *own);
}

}  // namespace gasthaus::billiards::free_table
