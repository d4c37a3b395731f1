#pragma once

#include "room/tray/tray_turn.hpp"

namespace gasthaus::room {

// Sets the present rules and sheets aside, so that changing back brings both back. Requests that
// the new rules cannot answer lapse.
void adopt(const RulesetFile& ruleset, TrayTurn& turn);

// A room that plays a bundled ruleset gets the server's present edition of it.
void follow_bundled_rules(TrayTurn& turn);

}  // namespace gasthaus::room
