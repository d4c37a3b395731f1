#pragma once

#include "room/tray/tray_turn.hpp"

namespace gasthaus::room {

// Sets the present rules and sheets aside, so that changing back brings both back. Requests that
// the new rules cannot answer lapse.
void adopt(const RulesetFile& ruleset, TrayTurn& turn);

// The server's edition of the tray's bundled ruleset, or null if the tray has that one.
SharedRuleset other_edition(const TrayState& tray);

}  // namespace gasthaus::room
