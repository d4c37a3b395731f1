#pragma once

#include <map>
#include <set>
#include <vector>

#include "prover/search/reduced_rules.hpp"

namespace gasthaus::adventure::prover {

using RegionId = int;

struct RegionLink {
  RegionId from = 0;
  RegionId to = 0;
  const Rule* rule = nullptr;
};

// Positions between which the party can always go to and fro without changing anything are one
// region, across doors and prompts too.
class Regions {
 public:
  Regions(const MoveTable& move_table, const ReducedRules& reduced, CellId start,
          WorkCounter& meter);

  // Of those that some chain of passages leads to. The start's is 0.
  RegionId size() const { return static_cast<RegionId>(samples_.size()); }
  RegionId region_of(Position position) const;
  Position sample_of(RegionId region) const { return samples_[region]; }
  const std::set<int>& maps_of(RegionId region) const { return maps_[region]; }
  // By map: those that a move leads to, other than by waking.
  const std::vector<std::set<int>>& doors() const { return doors_; }

  // In the order of a walk that goes deep first, so that a way back follows its way in.
  const std::vector<RegionLink>& passages() const { return passages_; }
  // What can be tried where.
  const std::set<std::pair<RegionId, PathSetId>>& path_sets() const { return path_sets_; }

 private:
  // Before they are joined and numbered anew, regions are called parts.
  void flood_floors();
  int part_of(Position position);
  int root_of(int part);
  void link(int part, const PossibleMove& option);
  void join_parts();
  void number_from(int start);

  const MoveTable& move_table_;
  const ReducedRules& reduced_;
  Rule walking_off_{.sure = bddtrue, .possible = bddtrue};

  std::vector<int> floors_;                         // By cell: its part.
  std::map<std::pair<int, SceneId>, int> prompts_;  // The parts of prompts, by the floor's.
  std::vector<Position> part_samples_;
  std::vector<int> joined_to_;
  std::vector<RegionId> numbers_;  // By part.

  std::vector<Position> samples_;
  std::vector<std::set<int>> maps_;
  std::vector<std::set<int>> doors_;
  std::vector<RegionLink> passages_;
  std::set<std::pair<RegionId, PathSetId>> path_sets_;
};

}  // namespace gasthaus::adventure::prover
