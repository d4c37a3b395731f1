#pragma once

#include "base/refusal.hpp"
#include "room/roster.hpp"
#include "room/tray/tray_turn.hpp"

namespace gasthaus::room {

// What it means for the adventure that a seat is gone is the caller's to see to, and so is
// dropping the history.
Outcome<> carry_out(const v1::HostCommand& command, const Roster& roster, TrayTurn& turn);

}  // namespace gasthaus::room
