#include "prover/script/route.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <unordered_set>

namespace gasthaus::adventure::prover {
namespace {

enum class Deeds { any, only_the_last, none };

// Breadth first, through single states.
class RouteSearch {
 public:
  RouteSearch(const StateSpace& space, Certainty certainty, States goal, WorkCounter& meter)
      : space_(space), certainty_(certainty), goal_(goal), meter_(meter) {}

  std::optional<std::vector<Leg>> from(Position position, const Values& values, Deeds deeds,
                                       std::size_t most_states) && {
    deeds_ = deeds;
    if (visit({.position = position, .values = intern(values)})) return legs();
    for (std::size_t next = 0; next < stops_.size() && stops_.size() <= most_states; ++next) {
      meter_.tick();
      const Position here = stops_[next].position;
      std::vector<PossibleMove> options = space_.move_table().options_on(here.cell);
      if (here.scene != no_scene) {
        // Nothing is used up at a prompt, which would stay open.
        std::erase_if(options, [](const PossibleMove& option) { return !option.move; });
        options.push_back(space_.move_table().option_in(here));
      }
      for (const PossibleMove& option : options) {
        if (follow(next, option)) return legs();
      }
    }
    return {};
  }

 private:
  using Known = std::map<Values, int>::const_iterator;

  struct Stop {
    Position position;
    Known values;
    std::size_t previous = 0;
    const Rule* rule = nullptr;
    std::optional<PartyMove> move;
  };

  Known intern(const Values& values) { return known_.try_emplace(values, known_.size()).first; }

  Values changed(Values values, const Rule& rule) const {
    for (const auto& [id, amount, adds] : rule.result.changes)
      values[id] =
          adds ? std::min(values[id] + amount, space_.move_table().variables().top(id)) : amount;
    return values;
  }

  bool may_do(const Stop& deed) const {
    if (deeds_ != Deeds::only_the_last) return deeds_ == Deeds::any;
    return space_.contains(goal_, deed.position, deed.values->first);
  }

  // These two return whether the goal is reached.
  bool follow(std::size_t from, const PossibleMove& option) {
    const Known before = stops_[from].values;
    for (const Rule& rule : space_.reduced().rules(option.path_set)) {
      if (!space_.guard_store().contains(rule.guard(certainty_), before->first)) continue;
      const Known after =
          rule.result.changes.empty() ? before : intern(changed(before->first, rule));
      const Stop stop{option.leads_to(rule.result), after, from, &rule, option.move};
      const bool is_deed = after != before || rule.adds();
      if (is_deed && !may_do(stop)) continue;
      if (visit(stop)) return true;
    }
    return false;
  }

  bool visit(const Stop& stop) {
    const auto key = std::int64_t{stop.values->second} << 32 | stop.position.cell;
    if (!seen_[stop.position.scene].insert(key).second) return false;
    stops_.push_back(stop);
    return space_.contains(goal_, stop.position, stop.values->first);
  }

  std::vector<Leg> legs() const {
    std::vector<Leg> all;
    for (const Stop* stop = &stops_.back(); stop->rule; stop = &stops_[stop->previous]) {
      std::vector<PartyMove> moves(stop->rule->moves.begin(), stop->rule->moves.end());
      if (stop->move) moves = {*stop->move};
      // The party may be facing the right way already.
      if (moves[0].verb == PartyMove::Verb::talk)
        moves.insert(moves.begin(), {PartyMove::Verb::talk});
      all.push_back({std::move(moves), stop->position, stop->values->first});
    }
    std::ranges::reverse(all);
    return all;
  }

  const StateSpace& space_;
  Certainty certainty_;
  States goal_;
  WorkCounter& meter_;
  Deeds deeds_ = Deeds::any;
  std::map<Values, int> known_;
  std::map<SceneId, std::unordered_set<std::int64_t>> seen_;
  std::deque<Stop> stops_;
};

std::optional<Route> route_by_deeds(const StateSpace& space, States goal, Certainty certainty,
                                    WorkCounter& meter) {
  // Each ring after the first is one more deed away.
  std::vector<States> rings = space.rings_around(goal, certainty);
  rings.insert(rings.begin(), goal);
  rings.pop_back();

  Route route{.shortest_in = Measure::deeds};
  Leg last{.position = space.start(), .values = space.first_values()};
  for (; !rings.empty(); rings.pop_back()) {
    const auto legs =
        RouteSearch(space, certainty, rings.back(), meter)
            .from(last.position, last.values, rings.size() > 1 ? Deeds::only_the_last : Deeds::none,
                  std::numeric_limits<std::size_t>::max());
    if (!legs) return {};
    route.legs.insert(route.legs.end(), legs->begin(), legs->end());
    if (!legs->empty()) last = legs->back();
  }
  return route;
}

}  // namespace

std::optional<Route> shortest_route(const StateSpace& space, States goal, Certainty certainty,
                                    std::size_t most_states, WorkCounter& meter) {
  if (!space.begins_in(space.leading_to(goal, certainty))) return {};
  auto legs = RouteSearch(space, certainty, goal, meter)
                  .from(space.start(), space.first_values(), Deeds::any, most_states);
  return legs ? Route{std::move(*legs)} : route_by_deeds(space, goal, certainty, meter);
}

}  // namespace gasthaus::adventure::prover
