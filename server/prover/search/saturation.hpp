#pragma once

#include <vector>

#include "prover/search/transitions.hpp"

namespace gasthaus::adventure::prover {

// Grows sets of states along passages, or against them, by saturation: each node takes in all that
// the moves on its level and below lead to, before any node above it is made. What the party can do
// on the maps behind it is thus worked out once, and not again after each deed further on.
class Saturation {
 public:
  enum class Reach {
    no_waking,   // Any number of moves, but for those that lead to the last inn.
    one_waking,  // At most one of those.
    no_deed,     // Any number of moves that change no value.
    one_move,
  };
  static constexpr States unbounded = -1;

  // What all saturations of a space share.
  struct Shared {
    const Regions& regions;
    const VariableOrder& layout;
    const GuardStore& guard_store;
    Diagrams& diagrams;
    WorkCounter& meter;
  };

  Saturation(const Shared& shared, Heading heading, Reach reach);

  // The result holds `states`, and keeps within `bounds` as they must.
  States from(States states, States bounds) { return grow(states, layout_.top(), bounds); }

 private:
  using Edge = Transition::Edge;
  class Closing;

  // Those that touch no higher level.
  struct Moves {
    std::vector<Edge> deeds;
    std::vector<Edge> walks;  // They change no value. Sorted.
  };

  bool goes_on() const { return reach_ != Reach::one_waking && reach_ != Reach::one_move; }
  void add(const RegionLink& passage, const Guard& guard);
  States bounds_below(States bounds, int value) const;
  States source_of(const Edge& edge, States node);
  void follow(const std::vector<Edge>& edges, States node, int level, States bounds,
              std::vector<States>& below);
  States grow(States node, int level, States bounds);
  States transition(TransitionId id, States node, int level, States bounds);
  States finish(std::vector<States>& below, int level, States bounds);

  const VariableOrder& layout_;
  const GuardStore& guard_store_;
  Diagrams& diagrams_;
  WorkCounter& meter_;
  Reach reach_;
  Transitions transitions_;
  std::vector<Moves> moves_;  // By level.
  Memo memo_;
};

}  // namespace gasthaus::adventure::prover
