#include "prover/search/state_space.hpp"

#include <algorithm>

namespace gasthaus::adventure::prover {
namespace {

Heading heading_back(Certainty certainty) {
  return certainty == Certainty::sure ? Heading::surely_back : Heading::back;
}

// Asks of a set whether the party can be in a region with certain values.
class Lookout {
 public:
  Lookout(const Saturation::Shared& shared, States states)
      : shared_(shared),
        transitions_(shared.layout, shared.guard_store, Heading::forward, shared.meter),
        layers_(shared.diagrams.layers(states)) {}

  bool finds(RegionId region, const Guard& values) {
    const TransitionId id = transitions_.of(region, region, values, {});
    const int level = transitions_[id].level;
    return std::ranges::any_of(layers_[shared_.layout.top() - level],
                               [&](States node) { return meets(id, node, level); });
  }

 private:
  bool meets(TransitionId id, States node, int level) {
    shared_.meter.step();
    if (node == no_states || id == no_transition) return node != no_states;
    if (const auto known = memo_.recall({id, node})) return *known != 0;
    const Diagrams& diagrams = shared_.diagrams;
    const auto by_edge = [&](const Transition::Edge& edge) {
      return meets(edge.next, diagrams.below(node, edge.low), level - 1);
    };
    const auto by_arc = [&](const Arc& arc) { return meets(id, arc.below, level - 1); };
    const bool met = transitions_[id].level == level
                         ? std::ranges::any_of(transitions_[id].edges, by_edge)
                         : std::ranges::any_of(diagrams.arcs(node), by_arc);
    memo_.keep({id, node}, met ? 1 : 0);
    return met;
  }

  const Saturation::Shared& shared_;
  Transitions transitions_;
  std::vector<std::vector<States>> layers_;
  Memo memo_;
};

}  // namespace

StateSpace::StateSpace(const MoveTable& move_table, const GuardStore& guard_store,
                       const ReducedRules::Scope& scope, const Situation& beginning,
                       WorkCounter& meter)
    : move_table_(move_table),
      guard_store_(guard_store),
      meter_(meter),
      start_(move_table.cell_index().id_of(beginning.world().party.place)),
      reduced_(move_table, guard_store, scope, meter),
      regions_(move_table, reduced_, start_, meter),
      layout_(move_table, reduced_, regions_, meter),
      diagrams_(meter),
      first_values_(reduced_.values_in(beginning)) {
  States first = path_end;
  for (int level = 0; level <= layout_.top(); ++level)
    first = diagrams_.node(Arc{layout_.value_on(level, 0, first_values_), first});
  reachable_ = saturate(first, Heading::forward, Saturation::unbounded);
}

// Waking links every fight with every inn, far across the levels, and seldom leads anywhere new. So
// it is put off until all else is done. That is repeated even if it adds nothing, as the outcomes
// of a move that must surely end in the set may lie in two parts that were joined only afterwards.
States StateSpace::saturate(States states, Heading heading, States bounds) const {
  Saturation awake(shared_, heading, Saturation::Reach::no_waking);
  Saturation waking(shared_, heading, Saturation::Reach::one_waking);
  for (;;) {
    const States grown = awake.from(states, bounds);
    const States woken = waking.from(grown, bounds);
    if (woken == (heading == Heading::surely_back ? states : grown)) return woken;
    states = woken;
  }
}

States StateSpace::reachable_with(VariableId id, int value) const {
  return diagrams_.where(reachable_, layout_.top() - layout_.level_of(id), value);
}

bool StateSpace::contains(States states, Position position, const Values& values) const {
  const RegionId region = regions_.region_of(position);
  int level = layout_.top();
  for (; level >= 0 && states != no_states; --level)
    states = diagrams_.below(states, layout_.value_on(level, region, values));
  meter_.step(layout_.top() - level);
  return states != no_states;
}

RegionId StateSpace::first_region_in(States states) const {
  Lookout lookout(shared_, states);
  RegionId region = 0;
  while (!lookout.finds(region, bddtrue)) ++region;
  return region;
}

States StateSpace::leading_to(States goal, Certainty certainty) const {
  return saturate(goal, heading_back(certainty), reachable_);
}

std::vector<States> StateSpace::rings_around(States goal, Certainty certainty) const {
  Saturation walks(shared_, heading_back(certainty), Saturation::Reach::no_deed);
  Saturation one_move(shared_, heading_back(certainty), Saturation::Reach::one_move);
  std::vector<States> rings{walks.from(goal, reachable_)};
  while (!begins_in(rings.back()))
    rings.push_back(walks.from(one_move.from(rings.back(), reachable_), reachable_));
  return rings;
}

std::set<Feature> StateSpace::features() const {
  Lookout lookout(shared_, reachable_);
  std::set<Feature> seen;
  for (const auto& [region, path_set] : regions_.path_sets()) {
    for (const auto& [feature, when] : reduced_.features(path_set)) {
      if (!seen.contains(feature) && lookout.finds(region, when)) seen.insert(feature);
    }
  }
  return seen;
}

}  // namespace gasthaus::adventure::prover
