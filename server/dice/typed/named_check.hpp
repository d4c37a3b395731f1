#pragma once

#include <optional>
#include <string_view>

#include "dice/check.hpp"

namespace gasthaus::dice {

// The check for a line such as "stealth with advantage against 15". Nothing if the line does not
// begin like one, and an error if it does but goes on otherwise.
std::optional<Result<Attempt>> named_check(std::string_view line, const Ruleset& rules);

}  // namespace gasthaus::dice
