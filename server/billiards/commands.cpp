#include "billiards/commands.hpp"

#include <algorithm>

#include "billiards/free/free_table.hpp"

namespace gasthaus::billiards {

Outcome<> obey(Turn& turn, const v1::TableCommand& command) {
  if (auto at_rest = turn.check_at_rest(); !at_rest) return at_rest;
  if (command.has_shoot()) return free_table::shoot(turn, command.shoot());
  if (command.has_rack()) return free_table::rack(turn, command.rack().balls());
  if (command.has_place()) return free_table::place(turn, command.place());
  if (!command.has_press()) return refuse("unknown_command", "The table knows no such command.");
  if (std::ranges::count(usable_buttons(turn.state, !turn.undo_steps.empty()), command.press()) ==
      0) {
    return refuse("button_unavailable", "That button does nothing now.");
  }
  free_table::press(turn, command.press());
  return {};
}

std::vector<v1::TableButton> usable_buttons(const State& state, bool can_undo) {
  return free_table::buttons(state, can_undo);
}

}  // namespace gasthaus::billiards
