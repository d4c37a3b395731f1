#pragma once

#include <vector>

#include "adventure/model/adventure.hpp"
#include "adventure/state/state.hpp"

// The shapes that a party may be in. Gold, wounds and levels are no variables: a move on which they
// bear is probed with each extreme of them.
namespace gasthaus::adventure::prover {

// The heroes as they begin, with all the gold that a purse holds and empty packs.
State rested_party(const Adventure& adventure);

State led_by(State party, const Hero& hero);
State penniless(State party);
// At the highest level.
State mighty(const Adventure& adventure, State party);
// Any harm is too much for them.
State frail(const Adventure& adventure, State party);
// Frail, and the others are dead.
State left_alone(const Adventure& adventure, State party, const Hero& hero);

}  // namespace gasthaus::adventure::prover
