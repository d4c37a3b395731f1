#pragma once

#include <string>

#include "dice/language/syntax.hpp"

namespace gasthaus::dice {

// The standard spelling, with no more brackets than it needs.
std::string print_syntax(const Syntax& syntax);
std::string print_part(const Syntax& syntax, NodeId id);

}  // namespace gasthaus::dice
