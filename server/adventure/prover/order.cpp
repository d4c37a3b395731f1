#include <algorithm>
#include <numeric>

#include "adventure/prover/sets.hpp"

namespace gasthaus::adventure::prover {
namespace {

using Group = std::set<VariableId>;

// The ending and the inn bear on everything, and say nothing about the order of the rest.
std::set<Group> groups_in(const std::vector<Lesson>& lessons) {
  std::set<Group> groups;
  for (const Lesson& lesson : lessons) {
    for (const Path& path : lesson) {
      if (path.result.changes.empty()) continue;
      Group group;
      for (const Range& range : path.needs) group.insert(range.variable);
      for (const Change& change : path.result.changes) group.insert(change.variable);
      group.erase(Variables::won);
      group.erase(Variables::last_inn);
      if (group.size() > 1) groups.insert(std::move(group));
    }
  }
  return groups;
}

}  // namespace

// Greedy: next comes the variable that does most to complete the groups that have been begun, or
// else the first that is left. Variables are numbered map by map, which is a fair order by itself.
std::vector<VariableId> close_order(int variables, const std::vector<Lesson>& lessons) {
  const std::set<Group> groups = groups_in(lessons);
  std::vector<std::vector<const Group*>> groups_of(variables);
  for (const Group& group : groups) {
    for (const VariableId id : group) groups_of[id].push_back(&group);
  }
  constexpr double placed = -1;
  std::vector<double> pull(variables);
  std::vector<VariableId> order;
  while (std::ssize(order) < variables) {
    const auto next = static_cast<VariableId>(std::ranges::max_element(pull) - pull.begin());
    order.push_back(next);
    pull[next] = placed;
    // What was begun last is finished first, so that one quest follows another.
    const auto recency = static_cast<double>(order.size());
    for (const Group* group : groups_of[next]) {
      for (const VariableId id : *group) {
        if (pull[id] != placed)
          pull[id] =
              std::max(pull[id], recency + 1 / static_cast<double>(groups_of[id].size() + 1));
      }
    }
  }
  return order;
}

}  // namespace gasthaus::adventure::prover
