#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "adventure/prover/prove.hpp"

namespace gasthaus::adventure::prover {

// Ends a proof as `unknown`, with whole sentences that say why.
class Undecided : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Counts the work, and stops it when the budget is spent.
class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_(budget) {}

  void begin(std::string_view stage) {
    stage_ = stage;
    done_ = 0;
  }

  void tick() {
    if (!budget_.go_on || budget_.go_on(stage_, ++done_)) return;
    throw Undecided("The budget ran out while " + std::string(stage_) + ".");
  }

 private:
  const Budget& budget_;
  std::string_view stage_;
  std::size_t done_ = 0;
};

}  // namespace gasthaus::adventure::prover
