#pragma once

#include <optional>
#include <string>

#include "base/moment.hpp"
#include "dice/check.hpp"
#include "room/tray/tray_state.hpp"

namespace gasthaus::room {

// A roll that somebody may make, with all that it needs looked up. It owns its data, so a worker
// can take it.
struct Intent {
  SharedRuleset ruleset;
  CharacterId character = 0;
  dice::Sheet sheet;
  std::string formula;
  std::optional<dice::Attempt> attempt;
  v1::Attempt settled;  // The same attempt, with what its request has fixed.
  bool hidden = false;
  bool hidden_difficulty = false;
};

Outcome<Intent> intent_of(const v1::Roll& wish, const Seat& actor, const TrayState& tray);

// All but the opponent, whom only a room knows.
Outcome<dice::Attempt> to_attempt(const v1::Attempt& wish);

// The variables that the attempt's dice would be rolled with, if it can be made.
dice::Result<dice::Variables> variables_of(const dice::Attempt& attempt, const dice::Ruleset& rules,
                                           const dice::Sheet& sheet);

// `id`, or the actor's own for 0, if the actor may use that character's sheet.
Outcome<CharacterId> character_for(CharacterId id, const Seat& actor, const TrayState& tray);

}  // namespace gasthaus::room
