#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include <memory_resource>
#include <span>
#include <vector>

#include "prover/search/memo.hpp"
#include "prover/work_counter.hpp"

namespace gasthaus::adventure::prover {

// A set of states, as a node of a decision diagram. A state has a value on each level, and is a
// path from the top level through level 0. Equal sets have equal numbers.
using States = int;
inline constexpr States no_states = 0;
inline constexpr States path_end = 1;

struct Arc {
  int value = 0;
  States below = no_states;

  bool operator==(const Arc&) const = default;
};

// Keeps the nodes. BuDDy cannot do this job, as Saturation needs many values on a level, and a say
// in each node that is made. Whatever makes a node may throw Undecided.
class Diagrams {
 public:
  explicit Diagrams(WorkCounter& meter) : meter_(meter) {}

  // `below` is by value.
  States node(std::span<const States> below);
  States node(const Arc& only) { return intern({&only, 1}); }

  // By value, and none to no_states.
  std::span<const Arc> arcs(States node) const { return nodes_[node]; }
  States below(States node, int value) const;

  // Of two on one level.
  States either(States one, States other) { return combine(Way::either, one, other); }
  States both(States one, States other) { return combine(Way::both, one, other); }
  States without(States one, States other) { return combine(Way::without, one, other); }
  // Those that have the value so many levels further down.
  States where(States states, int depth, int value);

  // The nodes of a set, by their depth.
  std::vector<std::vector<States>> layers(States states) const;

 private:
  enum class Way { either, both, without };
  using Arcs = std::span<const Arc>;

  struct Hash {
    std::size_t operator()(Arcs arcs) const;
  };
  struct Equal {
    bool operator()(Arcs one, Arcs other) const;
  };

  States combine(Way way, States one, States other);
  States combine_arcs(Way way, Arcs one, Arcs other);
  void draft(int value, States below);
  States finish_draft(std::size_t first);
  States intern(Arcs arcs);

  WorkCounter& meter_;
  std::pmr::monotonic_buffer_resource arena_;
  std::size_t bytes_ = 0;
  std::vector<Arcs> nodes_{2};
  boost::unordered_flat_map<Arcs, States, Hash, Equal> known_;
  std::vector<Arc> drafts_;  // A stack, of the nodes that are being made.
  Memo combined_;
  Memo chosen_;
};

}  // namespace gasthaus::adventure::prover
