#pragma once

#include "dice/typed/revision.hpp"

namespace gasthaus::dice {

// Puts the spellings of books and other programs into those of formulas. Fails where one has
// several meanings, and leaves what it does not know.
void respell(Revision& roll);

}  // namespace gasthaus::dice
