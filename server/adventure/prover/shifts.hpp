#pragma once

#include <map>
#include <vector>

#include "adventure/prover/diagrams.hpp"
#include "adventure/prover/layout.hpp"

namespace gasthaus::adventure::prover {

using ShiftId = int;
inline constexpr ShiftId no_shift = 0;  // Leaves all levels as they are.

// What a move does to a level, and then to those below. It passes over those that it leaves alone.
struct Shift {
  struct Edge {
    // It applies to what all of these values have below them.
    int low = 0;
    int high = 0;
    int target = 0;
    ShiftId next = no_shift;

    auto operator<=>(const Edge&) const = default;
  };

  int level = -1;
  std::vector<Edge> edges;

  auto operator<=>(const Shift&) const = default;
};

// Taking from "so many or more" has several outcomes.
enum class Heading {
  forward,
  back,         // To the states from which one of the outcomes is in a set.
  surely_back,  // To those from which all are.
};

// Translates moves for the diagrams. Those that end alike share their end, and so the work on it.
class Shifts {
 public:
  Shifts(const Layout& layout, const Sets& sets, Heading heading, Meter& meter)
      : layout_(layout), sets_(sets), heading_(heading), meter_(meter) {}

  // `guard` must not be empty.
  ShiftId of(RegionId from, RegionId to, const Set& guard, const std::vector<Change>& changes);
  const Shift& operator[](ShiftId id) const { return *all_[id]; }

 private:
  // What a move has to do with one level.
  struct Touch {
    const Change* change = nullptr;
    int from = Layout::elsewhere;
    int to = Layout::elsewhere;
    std::map<int, std::pair<Set, ShiftId>> made;  // By the guard that is left, which is kept alive.
  };
  using Touches = std::map<int, Touch, std::greater<>>;  // By level.

  ShiftId from_level(Touches::iterator touch, Touches::iterator end, const Set& guard);
  void add_edges(Shift& shift, int from, const Range& outcomes, ShiftId next) const;
  ShiftId intern(Shift shift);

  const Layout& layout_;
  const Sets& sets_;
  Heading heading_;
  Meter& meter_;
  std::map<Shift, ShiftId> ids_{{{}, no_shift}};
  std::vector<const Shift*> all_{&ids_.begin()->first};
};

}  // namespace gasthaus::adventure::prover
