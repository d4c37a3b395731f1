#include "adventure/prover/space.hpp"

namespace gasthaus::adventure::prover {

// Adds what `step` finds along each passage, at once, until nothing is new.
template <class Step>
States Space::close(States states, bool forward, const Step& step) const {
  const std::vector<Passage>& passages = regions_.passages();
  std::vector<int> editions(states.size(), 1);
  std::vector<int> followed(passages.size());  // The edition of its source, last time.
  for (bool grown = true; std::exchange(grown, false);) {
    for (std::size_t turn = 0; turn < passages.size(); ++turn) {
      const Passage& passage = passages[forward ? turn : passages.size() - 1 - turn];
      const RegionId source = forward ? passage.from : passage.to;
      const RegionId target = forward ? passage.to : passage.from;
      if (std::exchange(followed[turn], editions[source]) == editions[source]) continue;
      if (is_empty(states[source])) continue;
      if (!forward && (states[target] == reachable_[target]) != 0) continue;
      meter_.tick();
      const Set more = states[target] | step(states, passage);
      if ((more == states[target]) != 0) continue;
      states[target] = more;
      ++editions[target];
      grown = true;
    }
  }
  return states;
}

Space::Space(const Survey& survey, const Sets& sets, Rulebook::Aim aim, const Situation& beginning,
             Meter& meter)
    : survey_(survey),
      sets_(sets),
      meter_(meter),
      start_(survey.atlas().id_of(beginning.world().party.place)),
      rulebook_(survey, sets, aim, meter),
      regions_(survey, rulebook_, start_, meter),
      first_values_(rulebook_.values_in(beginning)) {
  States first(regions_.size(), bddfalse);
  first[0] = bddtrue;
  for (VariableId id = 0; id < std::ssize(first_values_); ++id) {
    if (rulebook_.matters(id)) first[0] &= sets.effect_of({{id, first_values_[id]}}).assigned;
  }
  reachable_ = close(first, true, [&](const States& states, const Passage& passage) {
    return sets.after(states[passage.from] & passage.rule->possible, passage.rule->effect);
  });
}

States Space::reachable_with(const Set& values) const {
  States states = reachable_;
  for (Set& set : states) set &= values;
  return states;
}

States Space::reachable_except(const States& states) const {
  States rest = reachable_;
  for (RegionId region = 0; region < regions_.size(); ++region) rest[region] -= states[region];
  return rest;
}

bool Space::contains(const States& states, Position position, const Values& values) const {
  return sets_.contains(states[regions_.region_of(position)], values);
}

Set Space::before(const States& goal, const Passage& passage, Trust trust) const {
  const Set from = reachable_[passage.from] & passage.rule->guard(trust);
  if (is_empty(from)) return from;
  return from & sets_.before(goal[passage.to], passage.rule->effect, trust == Trust::sure);
}

States Space::leading_to(States goal, Trust trust) const {
  return close(std::move(goal), false, [&](const States& states, const Passage& passage) {
    return before(states, passage, trust);
  });
}

States Space::without_a_deed_from(States goal, Trust trust) const {
  return close(std::move(goal), false, [&](const States& states, const Passage& passage) -> Set {
    const Effect& effect = passage.rule->effect;
    if (!effect.additions.empty()) return bddfalse;
    const Set unchanged = passage.rule->guard(trust) & effect.assigned;
    return states[passage.to] & unchanged & reachable_[passage.from];
  });
}

States Space::one_move_from(const States& goal, Trust trust) const {
  States states = goal;
  for (const Passage& passage : regions_.passages()) {
    meter_.tick();
    states[passage.from] |= before(goal, passage, trust);
  }
  return states;
}

std::set<Sight> Space::sights() const {
  std::set<Sight> seen;
  for (const auto& [region, lesson] : regions_.lessons()) {
    for (const auto& [sight, when] : rulebook_.sights(lesson)) {
      if (!seen.contains(sight) && !is_empty(reachable_[region] & when)) seen.insert(sight);
    }
  }
  return seen;
}

}  // namespace gasthaus::adventure::prover
