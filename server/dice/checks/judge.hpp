#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "dice/checks/statistics.hpp"
#include "dice/ruleset.hpp"

namespace gasthaus::dice {

std::vector<const Card*> cards_for(const Ruleset& ruleset, const Check& check);

// The check's own formulas that are worked out once the dice lie, its pair's included.
std::vector<const Formula*> formulas_after_roll(const Check& check);
std::vector<const Formula*> formulas_of(const Card& card);

struct Judgement {
  std::size_t band = 0;
  std::int64_t measure = 0;
  std::vector<const Effect*> effects;  // Of the pair and the cards, in order.
};

// Reads a check's dice. A roll and the odds go through the same judge, which sees only a total and
// statistics, so the odds are those of what is rolled.
class Judge {
 public:
  // The ruleset and the check must outlive it.
  Judge(const Ruleset& ruleset, const Check& check, Variables variables);

  const std::vector<Statistic>& statistics() const { return statistics_; }
  // `statistics` has a value for each of statistics().
  Judgement judge(std::int64_t total, std::span<const std::int64_t> statistics,
                  std::int64_t target);
  Judgement judge(const Roll& roll, std::int64_t target);
  void set_difficulty(Fraction difficulty) { variables_["difficulty"] = difficulty; }
  // As the last judgement left them, for the amounts of its effects.
  const Variables& variables() const { return variables_; }
  // The most formula nodes that one judgement looks at.
  std::size_t effort() const { return effort_; }

 private:
  void need(const std::string& variable);
  Fraction value(const Formula& formula) const { return must(formula.evaluate(variables_)); }
  bool holds(const Band& band, std::int64_t measure) const;
  std::size_t band_for(std::int64_t measure) const;
  std::size_t degree_for(std::int64_t margin) const;
  const Effect* pair_effect() const;
  void enter(Judgement& judgement, std::size_t band);
  void take(Judgement& judgement, const Effect& effect);

  const Check& check_;
  std::vector<const Card*> cards_;
  Variables variables_;
  std::vector<Statistic> statistics_;
  std::map<std::string, std::size_t> statistic_of_variable_;
  std::size_t effort_ = 0;
  std::size_t band_ = 0;  // The one whose @band.ID is 1.
};

}  // namespace gasthaus::dice
