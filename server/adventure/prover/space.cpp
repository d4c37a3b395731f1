#include "adventure/prover/space.hpp"

#include <algorithm>

namespace gasthaus::adventure::prover {
namespace {

Heading heading_back(Trust trust) {
  return trust == Trust::sure ? Heading::surely_back : Heading::back;
}

// Asks of a set whether the party can be in a region with certain values.
class Lookout {
 public:
  Lookout(const Spread::Ground& ground, States states)
      : ground_(ground),
        shifts_(ground.layout, ground.sets, Heading::forward, ground.meter),
        layers_(ground.diagrams.layers(states)) {}

  bool finds(RegionId region, const Set& values) {
    const ShiftId id = shifts_.of(region, region, values, {});
    const int level = shifts_[id].level;
    return std::ranges::any_of(layers_[ground_.layout.top() - level],
                               [&](States node) { return meets(id, node, level); });
  }

 private:
  bool meets(ShiftId id, States node, int level) {
    ground_.meter.step();
    if (node == no_states || id == no_shift) return node != no_states;
    if (const auto known = memo_.recall({id, node})) return *known != 0;
    const Diagrams& diagrams = ground_.diagrams;
    const auto by_edge = [&](const Shift::Edge& edge) {
      return meets(edge.next, diagrams.below(node, edge.low), level - 1);
    };
    const auto by_arc = [&](const Arc& arc) { return meets(id, arc.below, level - 1); };
    const bool met = shifts_[id].level == level ? std::ranges::any_of(shifts_[id].edges, by_edge)
                                                : std::ranges::any_of(diagrams.arcs(node), by_arc);
    memo_.keep({id, node}, met ? 1 : 0);
    return met;
  }

  const Spread::Ground& ground_;
  Shifts shifts_;
  std::vector<std::vector<States>> layers_;
  Memo memo_;
};

}  // namespace

Space::Space(const Survey& survey, const Sets& sets, const Rulebook::Aim& aim,
             const Situation& beginning, Meter& meter)
    : survey_(survey),
      sets_(sets),
      meter_(meter),
      start_(survey.atlas().id_of(beginning.world().party.place)),
      rulebook_(survey, sets, aim, meter),
      regions_(survey, rulebook_, start_, meter),
      layout_(survey, rulebook_, regions_, meter),
      diagrams_(meter),
      first_values_(rulebook_.values_in(beginning)) {
  States first = path_end;
  for (int level = 0; level <= layout_.top(); ++level)
    first = diagrams_.node(Arc{layout_.value_on(level, 0, first_values_), first});
  reachable_ = spread(first, Heading::forward, Spread::unbounded);
}

// Waking links every fight with every inn, far across the levels, and seldom leads anywhere new. So
// it is put off until all else is done. That is repeated even if it adds nothing, as the outcomes
// of a move that must surely end in the set may lie in two parts that were joined only afterwards.
States Space::spread(States states, Heading heading, States bounds) const {
  Spread awake(ground_, heading, Spread::Reach::no_waking);
  Spread waking(ground_, heading, Spread::Reach::one_waking);
  for (;;) {
    const States grown = awake.from(states, bounds);
    const States woken = waking.from(grown, bounds);
    if (woken == (heading == Heading::surely_back ? states : grown)) return woken;
    states = woken;
  }
}

States Space::reachable_with(VariableId id, int value) const {
  return diagrams_.where(reachable_, layout_.top() - layout_.level_of(id), value);
}

bool Space::contains(States states, Position position, const Values& values) const {
  const RegionId region = regions_.region_of(position);
  int level = layout_.top();
  for (; level >= 0 && states != no_states; --level)
    states = diagrams_.below(states, layout_.value_on(level, region, values));
  meter_.step(layout_.top() - level);
  return states != no_states;
}

RegionId Space::first_region_in(States states) const {
  Lookout lookout(ground_, states);
  RegionId region = 0;
  while (!lookout.finds(region, bddtrue)) ++region;
  return region;
}

States Space::leading_to(States goal, Trust trust) const {
  return spread(goal, heading_back(trust), reachable_);
}

std::vector<States> Space::rings_around(States goal, Trust trust) const {
  Spread strolls(ground_, heading_back(trust), Spread::Reach::no_deed);
  Spread one_move(ground_, heading_back(trust), Spread::Reach::one_move);
  std::vector<States> rings{strolls.from(goal, reachable_)};
  while (!begins_in(rings.back()))
    rings.push_back(strolls.from(one_move.from(rings.back(), reachable_), reachable_));
  return rings;
}

std::set<Sight> Space::sights() const {
  Lookout lookout(ground_, reachable_);
  std::set<Sight> seen;
  for (const auto& [region, lesson] : regions_.lessons()) {
    for (const auto& [sight, when] : rulebook_.sights(lesson)) {
      if (!seen.contains(sight) && lookout.finds(region, when)) seen.insert(sight);
    }
  }
  return seen;
}

}  // namespace gasthaus::adventure::prover
