#pragma once

#include <span>
#include <vector>

#include "base/refusal.hpp"
#include "billiards/turn.hpp"
#include "gasthaus/v1/prompt.pb.h"

// Hands what players do to the free table or to the game that is on.
namespace gasthaus::billiards {

Outcome<> obey(Turn& turn, const v1::TableCommand& command);

// Those that obey() takes now, once the balls are at rest.
std::vector<v1::TableButton> usable_buttons(const State& state, bool can_undo);

std::vector<v1::Prompt> open_prompts(const State& state, std::span<const Seat> seats);

// `answer` is an available choice of one of those.
Outcome<> obey(Turn& turn, const v1::Choose& answer);

// The actor against the house, at 9-ball.
Outcome<> play_for_stake(Turn& turn);

}  // namespace gasthaus::billiards
