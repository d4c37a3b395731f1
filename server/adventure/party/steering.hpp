#pragma once

#include "adventure/state/action.hpp"
#include "base/refusal.hpp"

// Who decides where the party goes: anybody, a leader, or a vote.
namespace gasthaus::adventure {

// The actor wishes the party to make this move.
Outcome<> steer(Action& action, const Move& move);

// Makes the move with the most votes, or of those the one that was proposed first.
void count_votes(Action& action);

}  // namespace gasthaus::adventure
