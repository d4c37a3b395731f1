#pragma once

#include <bdd.h>

#include <mutex>
#include <vector>

#include "adventure/prover/lesson.hpp"
#include "adventure/prover/meter.hpp"

namespace gasthaus::adventure::prover {

// A set of Values, as a binary decision diagram: the condition of a move.
using Set = bdd;

inline bool is_empty(const Set& set) { return (set == bddfalse) != 0; }

// Holds BuDDy, of which a process has only one. Every Set must go before this does. Whatever makes
// a set may throw Undecided, when memory's limit is reached.
class Sets {
 public:
  Sets(const Variables& variables, Meter& meter);
  ~Sets();
  Sets(const Sets&) = delete;
  Sets& operator=(const Sets&) = delete;

  Set within(const Range& range) const;
  // What is left to ask of the other variables.
  Set given(const Set& set, VariableId id, int value) const;
  bool contains(const Set& set, const Values& values) const;
  // Those on which membership depends, sorted.
  std::vector<VariableId> variables_in(const Set& set) const;

 private:
  struct Bit {
    VariableId variable = 0;
    int shift = 0;
  };

  void count_new_nodes() const;

  std::unique_lock<std::mutex> lock_;
  Meter& meter_;
  mutable long nodes_counted_ = 0;
  std::vector<std::vector<Set>> codings_;  // By variable and value.
  std::vector<Bit> bits_;
};

}  // namespace gasthaus::adventure::prover
