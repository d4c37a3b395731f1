#pragma once

#include <bdd.h>

#include <mutex>
#include <vector>

#include "adventure/prover/lesson.hpp"

namespace gasthaus::adventure::prover {

// A set of Values, as a binary decision diagram. Its size grows with how the variables hang
// together, and not with the number of its members: independent quests add up, and do not multiply.
using Set = bdd;

// Changes, made ready to be applied to sets.
struct Effect {
  Set assigned = bddtrue;       // What holds afterwards, of the variables that get a new value.
  Set assigned_bits = bddtrue;  // Those variables.
  std::vector<Change> additions;
};

// Holds BuDDy, of which a process has only one. Every Set must go before this does. Whatever makes
// a set may throw Undecided, when memory's limit is reached.
class Sets {
 public:
  // Variables that bear on each other should be near each other in `order`.
  Sets(const Variables& variables, const std::vector<VariableId>& order);
  ~Sets();
  Sets(const Sets&) = delete;
  Sets& operator=(const Sets&) = delete;

  Set within(const Range& range) const;
  Set exactly(VariableId id, int value) const { return within({id, value, value}); }
  bool contains(const Set& set, const Values& values) const;
  // Marks the variables on which membership depends.
  void mark_variables(const Set& set, std::vector<bool>& marks) const;

  Effect effect_of(const std::vector<Change>& changes) const;
  Set after(const Set& set, const Effect& effect) const;
  // Taking from "so many or more" has several outcomes. With `surely` all must be in the set.
  Set before(const Set& set, const Effect& effect, bool surely) const;

 private:
  struct Coding {
    std::vector<Set> values;  // Each fixes all bits.
    Set bits = bddtrue;
  };
  struct Bit {
    VariableId variable = 0;
    int shift = 0;
  };

  Range sum_of(int value, const Change& addition) const;

  std::unique_lock<std::mutex> lock_;
  std::vector<Coding> codings_;  // By variable.
  std::vector<Bit> bits_;
};

// An order for Sets, from which variables occur together.
std::vector<VariableId> close_order(int variables, const std::vector<Lesson>& lessons);

}  // namespace gasthaus::adventure::prover
