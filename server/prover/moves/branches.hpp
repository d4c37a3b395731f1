#pragma once

#include <cstddef>
#include <vector>

namespace gasthaus::adventure::prover {

// Runs code once for every way in which its picks can fall: `do { … pick(2) … } while (next())`.
// Given the same picks, the code must ask for the same next one.
class Branches {
 public:
  // From 0 to `ways` - 1.
  int pick(int ways) {
    if (depth_ == forks_.size()) forks_.push_back({0, ways});
    return forks_[depth_++].taken;
  }

  bool next() {
    depth_ = 0;
    while (!forks_.empty() && ++forks_.back().taken >= forks_.back().ways) forks_.pop_back();
    return !forks_.empty();
  }

 private:
  struct Fork {
    int taken = 0;
    int ways = 0;
  };

  std::vector<Fork> forks_;
  std::size_t depth_ = 0;
};

}  // namespace gasthaus::adventure::prover
