#pragma once

#include <vector>

#include "prover/search/regions.hpp"

namespace gasthaus::adventure::prover {

// What the levels of the diagrams stand for. Each variable that matters has one. So has each map,
// which says in which of its regions the party is, and lies next to the variables that change
// there. A move thus touches few levels, close together, however many maps there are.
class VariableOrder {
 public:
  static constexpr int elsewhere = 0;  // The value of a map that the party is not on.
  static constexpr VariableId a_map = -1;

  struct Level {
    VariableId variable = a_map;
    int values = 0;
  };
  struct Spot {
    int level = 0;
    int value = 0;
  };

  VariableOrder(const MoveTable& move_table, const ReducedRules& reduced, const Regions& regions,
                WorkCounter& meter);

  int top() const { return static_cast<int>(levels_.size()) - 1; }
  const Level& operator[](int level) const { return levels_[level]; }
  int level_of(VariableId id) const { return variable_levels_[id]; }
  Spot spot_of(RegionId region) const { return spots_[region]; }

  int value_on(int level, RegionId region, const Values& values) const {
    if (levels_[level].variable != a_map) return values[levels_[level].variable];
    return spots_[region].level == level ? spots_[region].value : elsewhere;
  }

 private:
  std::vector<Level> levels_;
  std::vector<int> variable_levels_;
  std::vector<Spot> spots_;
};

}  // namespace gasthaus::adventure::prover
