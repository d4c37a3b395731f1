#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "prover/moves/move_table.hpp"
#include "prover/search/guards.hpp"

namespace gasthaus::adventure::prover {

// A proof may rely on what is sure, and must reckon with all that is possible.
enum class Certainty { sure, possible };

// All paths of a move that have the same result, as far as that matters.
struct Rule {
  Result result;
  Guard sure = bddfalse;
  Guard possible = bddfalse;
  std::vector<VariableId> reads;  // In either of the two, sorted.
  std::set<PartyMove> moves;
  bool wakes = false;  // Whether it applies depends on where a beaten party wakes.

  const Guard& guard(Certainty certainty) const {
    return certainty == Certainty::sure ? sure : possible;
  }
  bool adds() const { return std::ranges::any_of(result.changes, &VariableChange::adds); }
  // Whether any party can take it at any time, and is none the different for it.
  bool is_free() const { return result.changes.empty() && (sure == bddtrue) != 0; }
};

// The move table's paths, without the variables that gate nothing.
class ReducedRules {
 public:
  // What bears on where the party can go is always kept.
  struct Scope {
    // Also what bears only on whether these come to pass. With none, the scope is the ending.
    std::set<Feature> features;
    // Without, the party is never taken to its last inn and sells nothing. Far less matters then.
    bool mishaps = true;
  };

  ReducedRules(const MoveTable& move_table, const GuardStore& guard_store, const Scope& scope,
               WorkCounter& meter);

  bool matters(VariableId id) const { return matters_[id]; }
  const std::vector<Rule>& rules(PathSetId path_set) const { return rules_[path_set]; }
  // When each comes to pass. Only those in the scope.
  const std::map<Feature, Guard>& features(PathSetId path_set) const { return features_[path_set]; }

  // Those that do not matter are 0.
  Values values_in(const Situation& situation) const;

 private:
  void begin_to_matter(const std::vector<VariableId>& ids);
  Guard guard_of(const Path& path) const;
  std::vector<Rule> merge(PathSetId path_set, const std::vector<Guard>& guards) const;

  const MoveTable& move_table_;
  const GuardStore& guard_store_;
  std::vector<bool> matters_;
  std::vector<std::set<PathSetId>> changers_;  // By variable.
  std::set<PathSetId> to_merge_;
  std::vector<std::vector<Rule>> rules_;
  std::vector<std::map<Feature, Guard>> features_;
};

}  // namespace gasthaus::adventure::prover
