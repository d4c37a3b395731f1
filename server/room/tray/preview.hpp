#pragma once

#include "gasthaus/v1/api.pb.h"
#include "room/tray/intent.hpp"

// These may take a twentieth of a second, so they belong on the pool. They report all that goes
// wrong in Odds::error.
namespace gasthaus::room {

v1::Odds odds_of(Outcome<Intent> intent);

// For a ruleset's starting sheet, outside any room.
v1::Odds odds_of(const v1::OddsQuestion& question, const Catalog& catalog);

v1::RulesetReport report_on_ruleset(const std::string& toml);

}  // namespace gasthaus::room
