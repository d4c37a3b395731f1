#include "prover/search/transitions.hpp"

#include <algorithm>

namespace gasthaus::adventure::prover {
namespace {

Range outcomes_of(const VariableChange* change, int value, int top) {
  if (change == nullptr) return {.low = value, .high = value};
  if (!change->adds) return {.low = change->amount, .high = change->amount};
  const int sum = std::clamp(value + change->amount, 0, top);
  return {.low = sum, .high = value == top ? top : sum};
}

}  // namespace

TransitionId Transitions::of(RegionId from, RegionId to, const Guard& guard,
                             const std::vector<VariableChange>& changes) {
  Touches touches;
  for (const VariableId id : guard_store_.variables_in(guard))
    touches.try_emplace(layout_.level_of(id));
  for (const VariableChange& change : changes)
    touches[layout_.level_of(change.variable)].change = &change;
  touches[layout_.spot_of(from).level].from = layout_.spot_of(from).value;
  touches[layout_.spot_of(to).level].to = layout_.spot_of(to).value;
  return from_level(touches.begin(), touches.end(), guard);
}

TransitionId Transitions::from_level(Touches::iterator touch, Touches::iterator end,
                                     const Guard& guard) {
  if (touch == end) return no_transition;
  auto& [level, here] = *touch;
  if (const auto found = here.made.find(guard.id()); found != here.made.end())
    return found->second.second;
  const auto [variable, values] = layout_[level];
  Transition transition{level};
  if (variable == VariableOrder::a_map) {
    meter_.step();
    add_edges(transition, here.from, {.low = here.to, .high = here.to},
              from_level(std::next(touch), end, guard));
  } else {
    meter_.step(values);
    for (int value = 0; value < values; ++value) {
      const Guard rest = guard_store_.given(guard, variable, value);
      if (is_empty(rest)) continue;
      add_edges(transition, value, outcomes_of(here.change, value, values - 1),
                from_level(std::next(touch), end, rest));
    }
  }
  const TransitionId id = intern(std::move(transition));
  here.made.try_emplace(guard.id(), guard, id);
  return id;
}

void Transitions::add_edges(Transition& transition, int from, const Range& outcomes,
                            TransitionId next) const {
  if (heading_ == Heading::surely_back) {
    transition.edges.push_back({outcomes.low, outcomes.high, from, next});
    return;
  }
  for (int to = outcomes.low; to <= outcomes.high; ++to) {
    transition.edges.push_back(heading_ == Heading::forward ? Transition::Edge{from, from, to, next}
                                                            : Transition::Edge{to, to, from, next});
  }
}

TransitionId Transitions::intern(Transition transition) {
  const auto [found, added] = ids_.try_emplace(std::move(transition), all_.size());
  if (added) all_.push_back(&found->first);
  return found->second;
}

}  // namespace gasthaus::adventure::prover
