#pragma once

#include "room/fairness/fair_dice.hpp"
#include "room/tray/intent.hpp"
#include "room/tray/tray_turn.hpp"

namespace gasthaus::room {

// Rolls the intent's attempt, logs each roll for those who may see it, and closes `request` unless
// that is 0. Dice that were drawn are logged even if the check then fails.
Outcome<> roll_check(const Intent& intent, std::uint32_t request, const FairDice& dice,
                     TrayTurn& turn);

// Says whose sheet the rolls were made from. Rolling in the open shows unseen characters.
void name_characters(const Intent& intent, std::vector<v1::Rolled>& drawn, TrayTurn& turn);

}  // namespace gasthaus::room
