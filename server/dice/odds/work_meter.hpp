#pragma once

#include <cstddef>

#include "dice/odds.hpp"

namespace gasthaus::dice {

// Counts work against a budget, and fails as `too_much_work`. Steps are doubles, since the estimate
// for a hopeless request does not fit an integer.
class WorkMeter {
 public:
  explicit WorkMeter(StepLimit budget) : left_(static_cast<double>(budget.steps)) {}

  // Before doing the work.
  void charge(double steps) {
    foresee(steps);
    left_ -= steps;
  }
  // Fails now if work that is sure to come would.
  void foresee(double steps) const {
    if (steps > left_) give_up();
  }
  // Bounds memory whatever the budget: a table of this many numbers, with this many 64-bit words
  // each.
  static void hold(double numbers, double words_each);

  // Calls `round` with 0 to `rounds` - 1. No round may be much cheaper than one before it, so that
  // the first few already tell whether all can be afforded.
  template <class Round>
  void repeat(std::size_t rounds, Round round) {
    for (std::size_t done = 0; done < rounds; ++done) {
      const double before = left_;
      round(done);
      foresee((before - left_) * static_cast<double>(rounds - done - 1));
    }
  }

  double left() const { return left_; }

 private:
  [[noreturn]] static void give_up();

  double left_;
};

}  // namespace gasthaus::dice
