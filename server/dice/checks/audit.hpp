#pragma once

#include <string_view>
#include <vector>

#include "dice/checks/sheet_evaluator.hpp"

namespace gasthaus::dice {

// The unknown variables and circles that some sheet could come upon, and work beyond the limits.
std::vector<FormulaFault> audit(const Ruleset& ruleset);

// Whether the language gives this name a meaning, so that a ruleset cannot.
bool is_reserved_name(std::string_view name);

}  // namespace gasthaus::dice
