#pragma once

#include <bdd.h>

#include <mutex>
#include <vector>

#include "prover/moves/path.hpp"
#include "prover/work_counter.hpp"

namespace gasthaus::adventure::prover {

// A set of Values, as a binary decision diagram: the condition of a move.
using Guard = bdd;

inline bool is_empty(const Guard& guard) { return (guard == bddfalse) != 0; }

// Holds BuDDy, of which a process has only one. Every Guard must go before this does. Whatever
// makes a guard may throw Undecided, when memory's limit is reached.
class GuardStore {
 public:
  GuardStore(const Variables& variables, WorkCounter& meter);
  ~GuardStore();
  GuardStore(const GuardStore&) = delete;
  GuardStore& operator=(const GuardStore&) = delete;

  Guard within(const Range& range) const;
  // What is left to ask of the other variables.
  Guard given(const Guard& guard, VariableId id, int value) const;
  bool contains(const Guard& guard, const Values& values) const;
  // Those on which membership depends, sorted.
  std::vector<VariableId> variables_in(const Guard& guard) const;

 private:
  struct Bit {
    VariableId variable = 0;
    int shift = 0;
  };

  void count_new_nodes() const;

  std::unique_lock<std::mutex> lock_;
  WorkCounter& meter_;
  mutable long nodes_counted_ = 0;
  std::vector<std::vector<Guard>> codings_;  // By variable and value.
  std::vector<Bit> bits_;
};

}  // namespace gasthaus::adventure::prover
