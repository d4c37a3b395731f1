#pragma once

#include <vector>

#include "adventure/prover/regions.hpp"

namespace gasthaus::adventure::prover {

// A set of states: for each region, the values with which the party is in it.
using States = std::vector<Set>;

// All states that an adventure can possibly reach, and what leads where among them.
class Space {
 public:
  Space(const Survey& survey, const Sets& sets, Rulebook::Aim aim, const Situation& beginning,
        Meter& meter);

  const Survey& survey() const { return survey_; }
  const Sets& sets() const { return sets_; }
  const Rulebook& rulebook() const { return rulebook_; }
  const Regions& regions() const { return regions_; }
  Position start() const { return {start_}; }
  const Values& first_values() const { return first_values_; }

  States reachable_with(const Set& values) const;
  States reachable_except(const States& states) const;
  bool contains(const States& states, Position position, const Values& values) const;
  bool begins_in(const States& states) const { return contains(states, start(), first_values_); }

  // Each of these holds `goal` too. A deed is a move that changes a value.
  States leading_to(States goal, Trust trust) const;
  States without_a_deed_from(States goal, Trust trust) const;
  States one_move_from(const States& goal, Trust trust) const;

  std::set<Sight> sights() const;

 private:
  Set before(const Set& goal, const Passage& passage, Trust trust) const;

  const Survey& survey_;
  const Sets& sets_;
  Meter& meter_;
  CellId start_;
  Rulebook rulebook_;
  Regions regions_;
  Values first_values_;
  States reachable_;
};

inline bool is_empty(const Set& set) { return (set == bddfalse) != 0; }

}  // namespace gasthaus::adventure::prover
