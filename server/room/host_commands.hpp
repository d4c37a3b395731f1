#pragma once

#include "base/refusal.hpp"
#include "room/games.hpp"
#include "room/roster.hpp"

namespace gasthaus::room {

// Game::farewell() and dropping the history are left to the caller.
Outcome<> carry_out(const v1::HostCommand& command, const Roster& roster, Games& games, Turn& turn);

}  // namespace gasthaus::room
