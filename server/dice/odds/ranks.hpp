#pragma once

#include "dice/odds/die.hpp"

// The odds of keeping some of a number of like dice, without listing the ways that they can fall.
namespace gasthaus::dice {

// Of `dice` dice sorted from the highest down, those from `begin` up to `end` are kept.
struct Ranks {
  std::int64_t dice = 0;
  std::int64_t begin = 0;
  std::int64_t end = dice;

  std::int64_t kept() const { return end - begin; }
  // The same dice, counted from the lowest up.
  Ranks mirrored() const { return {dice, dice - end, dice - begin}; }
  void narrow(const Select& step);
};

// Each kept die with a value from `die` scores what `score` gives for that value.
Distribution kept_scores(const Distribution& die, Ranks ranks,
                         const std::function<Distribution(const Tally&)>& score,
                         const Scoring& scoring, WorkMeter& meter);

// The sum of the highest `kept` of `dice` plain dice, at least one: far faster than the above.
Distribution highest_of_plain_dice(std::int64_t dice, std::int64_t sides, std::int64_t kept,
                                   WorkMeter& meter);

}  // namespace gasthaus::dice
