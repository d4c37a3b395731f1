#pragma once

#include "gasthaus/v1/prompt.pb.h"
#include "room/fairness/fair_dice.hpp"
#include "room/tray/intent.hpp"
#include "room/tray/tray_turn.hpp"

// Each checks everything before it records anything, but a roll that fails logs the dice it drew.
namespace gasthaus::room {

// In rolling.cpp.
Outcome<> roll(const v1::Roll& wish, const FairDice& dice, TrayTurn& turn);

// In requests.cpp.
Outcome<> ask_for_check(const v1::AskForCheck& wish, TrayTurn& turn);
Outcome<> ask_game_master(const Intent& intent, TrayTurn& turn);
Outcome<> answer_as_game_master(const v1::Choose& answer, TrayTurn& turn);
Outcome<> dismiss_request(std::uint32_t id, TrayTurn& turn);

// In commands.cpp.
Outcome<> carry_out(const v1::TrayCommand& command, TrayTurn& turn);

}  // namespace gasthaus::room
