#pragma once

#include "adventure/turn.hpp"
#include "base/refusal.hpp"

// Who decides where the party goes: anybody, a leader, or a vote.
namespace gasthaus::adventure {

// The actor wishes the party to make this move.
Outcome<> steer(Turn& turn, const Move& move);

// Makes the move with the most votes, or of those the one that was proposed first.
void count_votes(Turn& turn);

}  // namespace gasthaus::adventure
