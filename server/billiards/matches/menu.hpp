#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/refusal.hpp"
#include "billiards/turn.hpp"
#include "gasthaus/v1/prompt.pb.h"

// Each seat's own menu. It picks table, physics and game, or during a game offers the ways out of
// it and into the next.
namespace gasthaus::billiards::menu {

std::string prompt_id(SeatId seat);

// The actor's.
void open_or_close(Turn& turn);

v1::Prompt prompt(const State& state, SeatId seat, std::span<const Seat> seats);
Outcome<> answer(Turn& turn, SeatId seat, std::string_view choice);

}  // namespace gasthaus::billiards::menu
