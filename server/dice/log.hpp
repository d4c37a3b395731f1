#pragma once

#include "dice/roll.hpp"

namespace gasthaus::v1 {
class Rolled;
}

namespace gasthaus::dice {

// Fills in the formula, variables, faces, groups and total. Reason, subject, turn and number are
// the caller's.
void write_log(const Roll& roll, v1::Rolled& rolled);

}  // namespace gasthaus::dice
