#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "adventure/prover/sets.hpp"
#include "adventure/prover/survey.hpp"

namespace gasthaus::adventure::prover {

// A proof may rely on what is sure, and must reckon with all that is possible.
enum class Trust { sure, possible };

// All paths of a move that have the same result, as far as that matters.
struct Rule {
  Result result;
  Set sure = bddfalse;
  Set possible = bddfalse;
  std::vector<VariableId> reads;  // In either of the two, sorted.
  std::set<Act> acts;

  const Set& guard(Trust trust) const { return trust == Trust::sure ? sure : possible; }
  bool adds() const { return std::ranges::any_of(result.changes, &Change::adds); }
  // Whether it takes a beaten party to its last inn.
  bool wakes() const { return std::ranges::binary_search(reads, Variables::last_inn); }
  // Whether any party can take it at any time, and is none the different for it.
  bool is_free() const { return result.changes.empty() && (sure == bddtrue) != 0; }
};

// The survey's lessons, without the variables that gate nothing.
class Rulebook {
 public:
  // What bears on where the party can go is always kept.
  struct Aim {
    // Also what bears only on whether these come to pass. With none, the aim is the ending.
    std::set<Sight> sights;
    // Without, the party is never taken to its last inn and sells nothing. Far less matters then.
    bool mishaps = true;
  };

  Rulebook(const Survey& survey, const Sets& sets, const Aim& aim, Meter& meter);

  bool matters(VariableId id) const { return matters_[id]; }
  const std::vector<Rule>& rules(LessonId lesson) const { return rules_[lesson]; }
  // When each comes to pass. Only those that are the aim.
  const std::map<Sight, Set>& sights(LessonId lesson) const { return sights_[lesson]; }

  // Those that do not matter are 0.
  Values values_in(const Situation& situation) const;

 private:
  void begin_to_matter(const std::vector<VariableId>& ids);
  Set guard_of(const Path& path) const;
  std::vector<Rule> merge(LessonId lesson, const std::vector<Set>& guards) const;

  const Survey& survey_;
  const Sets& sets_;
  std::vector<bool> matters_;
  std::vector<std::set<LessonId>> changers_;  // By variable.
  std::set<LessonId> to_merge_;
  std::vector<std::vector<Rule>> rules_;
  std::vector<std::map<Sight, Set>> sights_;
};

}  // namespace gasthaus::adventure::prover
