#pragma once

#include "tray/writer.hpp"

namespace gasthaus::tray {

// Sets the present rules and sheets aside, so that changing back brings both back. Requests that
// the new rules cannot answer lapse.
void change_rules(const RulesetFile& ruleset, TrayWriter& writer);

// The server's edition of the tray's bundled ruleset, or null if the tray has that one.
SharedRuleset other_edition(const TrayState& tray);

}  // namespace gasthaus::tray
