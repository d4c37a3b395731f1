#pragma once

#include <vector>

#include "adventure/prover/spread.hpp"

namespace gasthaus::adventure::prover {

// All states that an adventure can possibly reach, and what leads where among them.
class Space {
 public:
  Space(const Survey& survey, const Sets& sets, const Rulebook::Aim& aim,
        const Situation& beginning, Meter& meter);

  const Survey& survey() const { return survey_; }
  const Sets& sets() const { return sets_; }
  const Rulebook& rulebook() const { return rulebook_; }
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
  States leading_to(States goal, Trust trust) const;
  // The first leads to `goal` without a deed, and each other with one more. The last holds the
  // start, from which there must be a way.
  std::vector<States> rings_around(States goal, Trust trust) const;

  // Those of the aim that can come to pass.
  std::set<Sight> sights() const;

 private:
  States spread(States states, Heading heading, States bounds) const;

  const Survey& survey_;
  const Sets& sets_;
  Meter& meter_;
  CellId start_;
  Rulebook rulebook_;
  Regions regions_;
  Layout layout_;
  mutable Diagrams diagrams_;  // It only gains nodes.
  Spread::Ground ground_{regions_, layout_, sets_, diagrams_, meter_};
  Values first_values_;
  States reachable_ = no_states;
};

}  // namespace gasthaus::adventure::prover
