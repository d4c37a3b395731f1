#pragma once

#include <optional>
#include <vector>

#include "prover/search/state_space.hpp"

namespace gasthaus::adventure::prover {

// One move, and what it must bring about.
struct Leg {
  std::vector<PartyMove> moves;  // At least one of them can.
  Position position;
  Values values;
};

struct Route {
  std::vector<Leg> legs;
  Measure shortest_in = Measure::moves;
};

// From the start into `goal`, cell by cell. It has the fewest moves if a search through
// `most_states` finds it. Otherwise it has the fewest deeds, and goes from each to the nearest
// next.
std::optional<Route> shortest_route(const StateSpace& space, States goal, Certainty certainty,
                                    std::size_t most_states, WorkCounter& meter);

}  // namespace gasthaus::adventure::prover
