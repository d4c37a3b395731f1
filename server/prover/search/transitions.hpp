#pragma once

#include <map>
#include <vector>

#include "prover/search/diagrams.hpp"
#include "prover/search/variable_order.hpp"

namespace gasthaus::adventure::prover {

using TransitionId = int;
inline constexpr TransitionId no_transition = 0;  // Leaves all levels as they are.

// What a move does to a level, and then to those below. It passes over those that it leaves alone.
struct Transition {
  struct Edge {
    // It applies to what all of these values have below them.
    int low = 0;
    int high = 0;
    int target = 0;
    TransitionId next = no_transition;

    auto operator<=>(const Edge&) const = default;
  };

  int level = -1;
  std::vector<Edge> edges;

  auto operator<=>(const Transition&) const = default;
};

// Taking from "so many or more" has several outcomes.
enum class Heading {
  forward,
  back,         // To the states from which one of the outcomes is in a set.
  surely_back,  // To those from which all are.
};

// Translates moves for the diagrams. Those that end alike share their end, and so the work on it.
class Transitions {
 public:
  Transitions(const VariableOrder& layout, const GuardStore& guard_store, Heading heading,
              WorkCounter& meter)
      : layout_(layout), guard_store_(guard_store), heading_(heading), meter_(meter) {}

  // `guard` must not be empty.
  TransitionId of(RegionId from, RegionId to, const Guard& guard,
                  const std::vector<VariableChange>& changes);
  const Transition& operator[](TransitionId id) const { return *all_[id]; }

 private:
  // What a move has to do with one level.
  struct Touch {
    const VariableChange* change = nullptr;
    int from = VariableOrder::elsewhere;
    int to = VariableOrder::elsewhere;
    std::map<int, std::pair<Guard, TransitionId>>
        made;  // By the guard that is left, which is kept alive.
  };
  using Touches = std::map<int, Touch, std::greater<>>;  // By level.

  TransitionId from_level(Touches::iterator touch, Touches::iterator end, const Guard& guard);
  void add_edges(Transition& transition, int from, const Range& outcomes, TransitionId next) const;
  TransitionId intern(Transition transition);

  const VariableOrder& layout_;
  const GuardStore& guard_store_;
  Heading heading_;
  WorkCounter& meter_;
  std::map<Transition, TransitionId> ids_{{{}, no_transition}};
  std::vector<const Transition*> all_{&ids_.begin()->first};
};

}  // namespace gasthaus::adventure::prover
