#include "adventure/prover/space.hpp"

#include <algorithm>
#include <deque>

namespace gasthaus::adventure::prover {

namespace {

// Grows a set of states along passages, or against them.
class Spread {
 public:
  // Going backward, it keeps within `bounds`.
  Spread(States states, const Regions& regions, Trust trust, const States* bounds, Meter& meter)
      : states_(std::move(states)),
        bounds_(bounds),
        meter_(meter),
        strolls_(states_.size()),
        editions_(states_.size(), 1),
        waits_(states_.size()) {
    for (const Passage& passage : regions.passages()) {
      const Effect& effect = passage.rule->effect;
      if (!passage.rule->result.changes.empty()) deeds_.push_back(&passage);
      if (!effect.additions.empty() || passage.from == passage.to) continue;
      Set unchanged = passage.rule->guard(trust) & effect.assigned;
      if (bounds) unchanged &= (*bounds)[passage.from];
      strolls_[source_of(passage)][target_of(passage)] |= unchanged;
    }
    if (bounds) std::ranges::reverse(deeds_);
    for (RegionId region = 0; region < std::ssize(states_); ++region) enqueue(region);
    stroll();
  }

  const States& states() const { return states_; }

  // A deed at a time, and then wherever the party can go without another. Spreading evenly would
  // pass through sets such as "any five of twenty quests are done", whose diagrams are large.
  void through_deeds(const std::function<Set(const Set&, const Passage&)>& step) {
    std::vector<int> followed(deeds_.size());  // The edition of its source, last time.
    for (bool grown = true; std::exchange(grown, false);) {
      for (std::size_t index = 0; index < deeds_.size(); ++index) {
        const Passage& deed = *deeds_[index];
        const RegionId source = source_of(deed);
        while (std::exchange(followed[index], editions_[source]) != editions_[source]) {
          if (is_full(target_of(deed)) || !add(target_of(deed), step(states_[source], deed))) break;
          stroll();
          grown = true;
        }
      }
    }
  }

 private:
  RegionId source_of(const Passage& passage) const { return bounds_ ? passage.to : passage.from; }
  RegionId target_of(const Passage& passage) const { return bounds_ ? passage.from : passage.to; }
  bool is_full(RegionId region) const {
    return bounds_ && (states_[region] == (*bounds_)[region]) != 0;
  }

  void enqueue(RegionId region) {
    if (!waits_[region]) queue_.push_back(region);
    waits_[region] = true;
  }

  bool add(RegionId region, const Set& values) {
    meter_.tick();
    const Set more = states_[region] | values;
    if ((more == states_[region]) != 0) return false;
    states_[region] = more;
    ++editions_[region];
    enqueue(region);
    return true;
  }

  void stroll() {
    for (; !queue_.empty(); queue_.pop_front()) {
      const RegionId source = queue_.front();
      waits_[source] = false;
      for (const auto& [target, when] : strolls_[source]) add(target, states_[source] & when);
    }
  }

  States states_;
  const States* bounds_;
  Meter& meter_;
  std::vector<const Passage*> deeds_;
  std::vector<std::map<RegionId, Set>> strolls_;  // With which values nothing changes on the way.
  std::vector<int> editions_;
  std::vector<bool> waits_;
  std::deque<RegionId> queue_;
};

}  // namespace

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
  Spread spread(std::move(first), regions_, Trust::possible, nullptr, meter);
  spread.through_deeds([&](const Set& values, const Passage& passage) {
    return sets.after(values & passage.rule->possible, passage.rule->effect);
  });
  reachable_ = spread.states();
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

Set Space::before(const Set& goal, const Passage& passage, Trust trust) const {
  const Set from = reachable_[passage.from] & passage.rule->guard(trust);
  if (is_empty(from)) return from;
  return from & sets_.before(goal, passage.rule->effect, trust == Trust::sure);
}

States Space::leading_to(States goal, Trust trust) const {
  Spread spread(std::move(goal), regions_, trust, &reachable_, meter_);
  spread.through_deeds(
      [&](const Set& values, const Passage& passage) { return before(values, passage, trust); });
  return spread.states();
}

States Space::without_a_deed_from(States goal, Trust trust) const {
  return Spread(std::move(goal), regions_, trust, &reachable_, meter_).states();
}

States Space::one_move_from(const States& goal, Trust trust) const {
  States states = goal;
  for (const Passage& passage : regions_.passages()) {
    meter_.tick();
    states[passage.from] |= before(goal[passage.to], passage, trust);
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
