#pragma once

#include "room/fairness/fair_dice.hpp"
#include "tray/rolls/roll_plan.hpp"
#include "tray/writer.hpp"

namespace gasthaus::tray {

// Rolls the plan's attempt, logs each roll for those who may see it, and closes `request` unless
// that is 0. Dice that were drawn are logged even if the check then fails.
Outcome<> roll_check(const RollPlan& plan, std::uint32_t request, const room::FairDice& dice,
                     TrayWriter& writer);

// Says whose sheet the rolls were made from. Rolling in the open shows unseen characters.
void name_characters(const RollPlan& plan, std::vector<v1::Rolled>& drawn, TrayWriter& writer);

}  // namespace gasthaus::tray
