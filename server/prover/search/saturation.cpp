#include "prover/search/saturation.hpp"

#include <algorithm>
#include <utility>

namespace gasthaus::adventure::prover {

// Follows the moves of one level within one node, until they add nothing.
class Saturation::Closing {
 public:
  Closing(Saturation& saturate, std::vector<States>& below, int level, States bounds)
      : saturate_(saturate),
        moves_(saturate.moves_[level]),
        below_(below),
        level_(level),
        bounds_(bounds) {}

  // A deed at a time, and then wherever the party can go without another. Spreading evenly would
  // pass through sets such as "any five of twenty quests are done", whose diagrams are large.
  void run() {
    for (int value = 0; value < std::ssize(below_); ++value) {
      if (below_[value] != no_states) waiting_.push_back(value);
    }
    stroll();
    for (bool grown = true; std::exchange(grown, false);) {
      for (const Edge& deed : moves_.deeds) {
        while (follow(deed)) {
          stroll();
          grown = true;
        }
      }
    }
  }

 private:
  // Returns whether that added something.
  bool follow(const Edge& edge) {
    saturate_.meter_.step();
    States source = below_[edge.low];
    for (int value = edge.low + 1; value <= edge.high; ++value)
      source = saturate_.diagrams_.both(source, below_[value]);
    if (source == no_states) return false;
    States& target = below_[edge.target];
    const States bounds = saturate_.bounds_below(bounds_, edge.target);
    if (target == bounds) return false;
    const States more = saturate_.diagrams_.either(
        target, saturate_.transition(edge.next, source, level_ - 1, bounds));
    if (std::exchange(target, more) == more) return false;
    waiting_.push_back(edge.target);
    return true;
  }

  void stroll() {
    // Following an edge may add to those that wait.
    for (std::size_t next = 0; next < waiting_.size();) {
      const auto edges = std::ranges::equal_range(moves_.walks, waiting_[next++], {}, &Edge::low);
      for (const Edge& edge : edges) follow(edge);
    }
    waiting_.clear();
  }

  Saturation& saturate_;
  const Moves& moves_;
  std::vector<States>& below_;
  int level_;
  States bounds_;
  std::vector<int> waiting_;  // Values that have gained something.
};

Saturation::Saturation(const Shared& shared, Heading heading, Reach reach)
    : layout_(shared.layout),
      guard_store_(shared.guard_store),
      diagrams_(shared.diagrams),
      meter_(shared.meter),
      reach_(reach),
      transitions_(layout_, guard_store_, heading, meter_),
      moves_(layout_.top() + 1) {
  const Certainty certainty =
      heading == Heading::surely_back ? Certainty::sure : Certainty::possible;
  for (const RegionLink& passage : shared.regions.passages())
    add(passage, passage.rule->guard(certainty));
  for (auto& [deeds, walks] : moves_) {
    if (heading != Heading::forward) std::ranges::reverse(deeds);
    std::ranges::sort(walks);
    walks.erase(std::ranges::unique(walks).begin(), walks.end());
  }
}

void Saturation::add(const RegionLink& passage, const Guard& guard) {
  if (reach_ == (passage.rule->wakes ? Reach::no_waking : Reach::one_waking)) return;
  const auto file = [&](const Guard& when, const std::vector<VariableChange>& changes) {
    if (is_empty(when)) return;
    const Transition& top = transitions_[transitions_.of(passage.from, passage.to, when, changes)];
    auto& edges = changes.empty() ? moves_[top.level].walks : moves_[top.level].deeds;
    edges.insert(edges.end(), top.edges.begin(), top.edges.end());
  };
  const std::vector<VariableChange>& changes = passage.rule->result.changes;
  if (!changes.empty() && reach_ != Reach::no_deed) file(guard, changes);
  if (passage.rule->adds() || passage.from == passage.to) return;
  // A lever that has been pulled is walked over like the floor.
  Guard unchanged = guard;
  for (const VariableChange& change : changes)
    unchanged &= guard_store_.within({change.variable, change.amount, change.amount});
  file(unchanged, {});
}

States Saturation::bounds_below(States bounds, int value) const {
  return bounds == unbounded ? unbounded : diagrams_.below(bounds, value);
}

States Saturation::source_of(const Edge& edge, States node) {
  States source = diagrams_.below(node, edge.low);
  for (int value = edge.low + 1; value <= edge.high; ++value)
    source = diagrams_.both(source, diagrams_.below(node, value));
  return source;
}

// Once each, from `node` into `below`.
void Saturation::follow(const std::vector<Edge>& edges, States node, int level, States bounds,
                        std::vector<States>& below) {
  for (const Edge& edge : edges) {
    const States more =
        transition(edge.next, source_of(edge, node), level - 1, bounds_below(bounds, edge.target));
    below[edge.target] = diagrams_.either(below[edge.target], more);
  }
}

States Saturation::grow(States node, int level, States bounds) {
  meter_.step();
  if (node == no_states || node == path_end || node == bounds) return node;
  if (const auto known = memo_.recall({no_transition, node, bounds})) return *known;
  std::vector<States> below(layout_[level].values);
  for (const Arc& arc : diagrams_.arcs(node))
    below[arc.value] = grow(arc.below, level - 1, bounds_below(bounds, arc.value));
  if (!goes_on()) {
    follow(moves_[level].deeds, node, level, bounds, below);
    follow(moves_[level].walks, node, level, bounds, below);
  }
  return memo_.keep({no_transition, node, bounds}, finish(below, level, bounds));
}

// What the rest of a move makes of a node, and all that follows from that.
States Saturation::transition(TransitionId id, States node, int level, States bounds) {
  meter_.step();
  if (node == no_states || bounds == no_states) return no_states;
  if (id == no_transition) {
    if (bounds == unbounded) return node;
    const States within = diagrams_.both(node, bounds);
    return goes_on() ? grow(within, level, bounds) : within;
  }
  if (const auto known = memo_.recall({id, node, bounds})) return *known;
  std::vector<States> below(layout_[level].values);
  if (transitions_[id].level == level) {
    follow(transitions_[id].edges, node, level, bounds, below);
  } else {
    for (const Arc& arc : diagrams_.arcs(node))
      below[arc.value] = transition(id, arc.below, level - 1, bounds_below(bounds, arc.value));
  }
  return memo_.keep({id, node, bounds}, finish(below, level, bounds));
}

States Saturation::finish(std::vector<States>& below, int level, States bounds) {
  const States node = diagrams_.node(below);
  if (!goes_on() || node == no_states || node == bounds) return node;
  if (moves_[level].deeds.empty() && moves_[level].walks.empty()) return node;
  // Many moves come to the same node.
  constexpr TransitionId closing = -2;
  if (const auto known = memo_.recall({closing, node, bounds})) return *known;
  Closing(*this, below, level, bounds).run();
  return memo_.keep({closing, node, bounds}, diagrams_.node(below));
}

}  // namespace gasthaus::adventure::prover
