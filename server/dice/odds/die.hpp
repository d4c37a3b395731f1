#pragma once

#include <span>
#include <variant>

#include "dice/language/term.hpp"
#include "dice/odds/distribution.hpp"

namespace gasthaus::dice {

using Step = std::variant<Select, Explode, Reroll, Bound>;

// How kept dice are written down: each by itself, and two lots together.
struct Scoring {
  std::function<Tally(std::int64_t value)> of_die;
  Join join;
  Tally of_no_dice;
};

// Just the values, added up.
Scoring plain_scoring();

// The odds of a single die of one shape.
class DieOdds {
 public:
  DieOdds(const DieShape& shape, WorkMeter& meter);

  // Its values when newly rolled.
  const Distribution& fresh() const { return fresh_; }

  // What a die with these `values` scores after `steps`, with any dice that it explodes into. None
  // of the steps may be a Select.
  Distribution after(const Distribution& values, std::span<const Step> steps,
                     const Scoring& scoring) const;

 private:
  Distribution rerolled(const Distribution& values, const Reroll& step) const;
  Distribution exploded(const Distribution& values, const Test& test, std::span<const Step> later,
                        const Scoring& scoring) const;

  Distribution fresh_;
  WorkMeter& meter_;
};

}  // namespace gasthaus::dice
