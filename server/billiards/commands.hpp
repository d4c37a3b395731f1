#pragma once

#include <vector>

#include "base/refusal.hpp"
#include "billiards/turn.hpp"

namespace gasthaus::billiards {

// Hands a command to the free table or to the game that is on.
Outcome<> obey(Turn& turn, const v1::TableCommand& command);

// Those that obey() takes now, once the balls are at rest.
std::vector<v1::TableButton> usable_buttons(const State& state, bool can_undo);

}  // namespace gasthaus::billiards
