#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "adventure/state/action.hpp"
#include "prover/prove.hpp"

namespace gasthaus::tests {

// Every state of a small adventure for one hero: cell by cell, round by round and face by face,
// through the real rules. It shares no code with the prover. For there to be an end of it, nothing
// may cost or bring gold or experience, every wound must be deadly, and piles are cut to three.
class BruteForce {
 public:
  // `words` are all that is worth saying.
  BruteForce(std::shared_ptr<const adventure::Adventure> adventure, adventure::Names words);

  // If not, there were too many states, and none of the rest may be asked.
  bool is_complete() const { return nodes_.size() <= most_states; }

  adventure::prover::Verdict verdict() const;
  bool is_stuck(const adventure::State& state) const;
  // Steps, talks and answers. Waits, fights and traps are not counted.
  int moves_to_get_stuck() const;
  bool was_shown(const std::string& text) const { return texts_.contains(text); }

 private:
  static constexpr std::size_t most_states = 2000;

  struct Node {
    adventure::State state;
    int moves = 0;
    bool expanded = false;
    bool can_win = false;
    std::vector<Node*> before;
  };
  using Move = std::function<Outcome<>(adventure::Action&)>;

  std::vector<std::pair<Move, int>> moves_in(const adventure::State& state) const;
  std::vector<adventure::State> outcomes(const adventure::State& state, const Move& move);
  void explore(const adventure::State& first);
  void mark_winners();

  std::shared_ptr<const adventure::Adventure> adventure_;
  adventure::Names words_;
  std::map<std::string, Node> nodes_;
  std::set<std::string> texts_;
};

}  // namespace gasthaus::tests
