#pragma once

#include <vector>

#include "prover/search/saturation.hpp"

namespace gasthaus::adventure::prover {

// All states that an adventure can possibly reach, and what leads where among them.
class StateSpace {
 public:
  StateSpace(const MoveTable& move_table, const GuardStore& guard_store,
             const ReducedRules::Scope& scope, const Situation& beginning, WorkCounter& meter);

  const MoveTable& move_table() const { return move_table_; }
  const GuardStore& guard_store() const { return guard_store_; }
  const ReducedRules& reduced() const { return reduced_; }
  const Regions& regions() const { return regions_; }
  Position start() const { return {start_}; }
  const Values& first_values() const { return first_values_; }

  // The variable must matter.
  States reachable_with(VariableId id, int value) const;
  States reachable_except(States states) const { return diagrams_.without(reachable_, states); }
  bool contains(States states, Position position, const Values& values) const;
  bool begins_in(States states) const { return contains(states, start(), first_values_); }
  // Of a set that is not empty.
  RegionId first_region_in(States states) const;

  // It holds `goal` too.
  States leading_to(States goal, Certainty certainty) const;
  // The first leads to `goal` without a deed, and each other with one more. The last holds the
  // start, from which there must be a way.
  std::vector<States> rings_around(States goal, Certainty certainty) const;

  // Those of the scope that can come to pass.
  std::set<Feature> features() const;

 private:
  States saturate(States states, Heading heading, States bounds) const;

  const MoveTable& move_table_;
  const GuardStore& guard_store_;
  WorkCounter& meter_;
  CellId start_;
  ReducedRules reduced_;
  Regions regions_;
  VariableOrder layout_;
  mutable Diagrams diagrams_;  // It only gains nodes.
  Saturation::Shared shared_{regions_, layout_, guard_store_, diagrams_, meter_};
  Values first_values_;
  States reachable_ = no_states;
};

}  // namespace gasthaus::adventure::prover
