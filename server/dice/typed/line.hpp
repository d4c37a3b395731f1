#pragma once

#include <cstdint>
#include <vector>

#include "dice/typed/revision.hpp"

// Takes a typed line apart into its rolls. Each function fails at a place in its argument.
namespace gasthaus::dice {

// In plain characters, and without what chat programs put around dice: /r, [[…]], # a comment.
Revision unwrapped(Revision line);

// A comma parts two rolls, unless what follows it goes on with a phrase.
std::vector<Revision> rolls_in(const Revision& line);

// Takes away the "roll" in front, and a "6x" or "six times". Returns how often to roll.
std::int64_t take_repeats(Revision& roll);

}  // namespace gasthaus::dice
