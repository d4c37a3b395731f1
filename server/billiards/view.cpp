#include "billiards/view.hpp"

#include "billiards/commands.hpp"
#include "billiards/messages.hpp"
#include "billiards/physics/layout.hpp"

namespace gasthaus::billiards {
namespace {

v1::TableCounters counters_message(const State& state) {
  v1::TableCounters message;
  message.set_shots(state.counters.shots);
  message.set_even_points(state.counters.even_points);
  message.set_odd_points(state.counters.odd_points);
  message.set_points(state.counters.even_points + state.counters.odd_points);
  message.set_balls(state.balls.size());
  return message;
}

}  // namespace

v1::TableState state_message(const State& state, bool can_undo) {
  v1::TableState message;
  *message.mutable_shape() = shape_message(state.table());
  for (const Ball& ball : state.balls) {
    v1::Ball& shown = *message.add_balls();
    shown.set_number(ball.number);
    shown.set_x(ball.position.x);
    shown.set_y(ball.position.y);
  }
  message.set_full_speed(state.physics.full_speed());
  message.set_physics(std::string(name_of(state.physics.model)));
  message.set_friction(state.physics.friction);
  message.set_max_tip(state.max_tip());
  *message.mutable_counters() = counters_message(state);
  for (const v1::TableButton button : usable_buttons(state, can_undo)) message.add_buttons(button);
  message.set_may_rack(!state.game_is_on());

  message.set_setting(state.setting != Setting::off);
  for (int number = 0; message.setting() && number <= highest_ball; ++number) {
    if (find_ball(state.balls, number) == nullptr) message.add_spare_balls(number);
  }
  if (state.hint) {
    *message.mutable_hint() = *state.hint;
    if (state.hint->text().empty()) message.mutable_hint()->set_text("Looking for a shot…");
  }
  message.mutable_queue()->Add(state.queue.begin(), state.queue.end());
  return message;
}

}  // namespace gasthaus::billiards
