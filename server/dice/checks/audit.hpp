#pragma once

#include <string_view>
#include <vector>

#include "dice/checks/reckoner.hpp"

namespace gasthaus::dice {

// Every unknown variable and every circle that some sheet could come upon. All ids in the ruleset
// must already name something.
std::vector<Flaw> audit(const Ruleset& ruleset);

// Whether the language gives this name a meaning, so that a ruleset cannot.
bool is_reserved_name(std::string_view name);

}  // namespace gasthaus::dice
