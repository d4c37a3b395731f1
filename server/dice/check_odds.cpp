#include "dice/check.hpp"
#include "dice/checks/judge.hpp"
#include "dice/checks/setup.hpp"
#include "dice/odds/formula_odds.hpp"

namespace gasthaus::dice {
namespace {

double steps_to_judge(const Judge& judge) {
  return 1000 + 120 * static_cast<double>(judge.effort());
}

Tally band_tally(const Judgement& judgement) { return {static_cast<std::int64_t>(judgement.band)}; }

// The values are the bands' positions in the check.
Distribution band_odds(const Ruleset& ruleset, const Check& check, const Variables& variables,
                       WorkMeter& meter) {
  Judge judge(ruleset, check, variables);
  meter.charge(300 * static_cast<double>(variables.size() + judge.effort()));
  const Distribution targets =
      check.target ? formula_odds(*check.target, variables, {}, meter) : Distribution::certain({});
  const Distribution rolls = formula_odds(check.roll, variables, judge.statistics(), meter);
  meter.charge(targets.size() * rolls.size() * steps_to_judge(judge));
  const auto judged = [&](const Tally& target, const Tally& rolled) {
    return band_tally(judge.judge(rolled.value.floor(), rolled.statistics, target.value.floor()));
  };
  return paired(targets, rolls, judged, meter);
}

CheckOdds by_band(const Setup& setup, Distribution bands, bool estimate) {
  CheckOdds result{.title = setup.title,
                   .denominator = bands.denominator.get_str(),
                   .rest = chance_of(bands.denominator - bands.weight(), bands.denominator),
                   .estimate = estimate};
  for (const Band& band : setup.check->bands) {
    const mpz_class& count = bands.counts[{std::ssize(result.bands)}];
    result.bands.push_back(
        {chance_of(count, bands.denominator), {band.id, band.title, band.about}, band.success});
  }
  return result;
}

}  // namespace

Result<CheckOdds> check_odds(const Ruleset& ruleset, const Sheet& sheet, const Attempt& attempt,
                             StepLimit budget) {
  return caught("", [&] {
    WorkMeter meter(budget);
    Setup setup = set_up(ruleset, sheet, attempt);
    const Distribution difficulties =
        setup.opposed != nullptr ? formula_odds(*setup.opposed, setup.opposed_variables, {}, meter)
                                 : Distribution::certain({setup.variables.at("difficulty")});
    Distribution bands;
    for (const auto& [difficulty, count] : difficulties.counts) {
      setup.variables["difficulty"] = difficulty.value;
      mix_in(bands, band_odds(ruleset, *setup.check, setup.variables, meter), meter, count,
             difficulties.denominator);
    }
    bands.reduce();
    return by_band(setup, std::move(bands), false);
  });
}

Result<CheckOdds> estimate_check_odds(const Ruleset& ruleset, const Sheet& sheet,
                                      const Attempt& attempt, StepLimit budget, Faces& faces) {
  return caught("", [&] {
    const Setup setup = set_up(ruleset, sheet, attempt);
    const Check& check = *setup.check;
    Judge judge(ruleset, check, setup.variables);
    const auto trial = [&](double& steps) {
      const auto rolled = [&](const Formula& formula, const Variables& variables) {
        Roll result = must(roll(formula, variables, faces));
        steps += steps_for(result);
        return result;
      };
      if (setup.opposed != nullptr) {
        judge.set_difficulty(rolled(*setup.opposed, setup.opposed_variables).total);
      }
      const std::int64_t target = check.target ? rolled(*check.target, judge.variables()).total : 0;
      steps += steps_to_judge(judge);
      return band_tally(judge.judge(rolled(check.roll, judge.variables()), target));
    };
    return by_band(setup, sampled(budget, trial), true);
  });
}

}  // namespace gasthaus::dice
