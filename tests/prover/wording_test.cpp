// Names, labels and the reasons of rolls are for people. No proof may depend on them.

#include <fmt/format.h>

#include "prover/moves/rolls.hpp"
#include "prover/prove.hpp"
#include "tests/drafts/play.hpp"

namespace gasthaus::adventure::prover {
namespace {

// The only key is the loot of a coward, who can run off with it.
Proof proof_with_a_coward_called(std::string_view name) {
  return prove(tests::adventure_of(
      {.fields = {"2,0 ambush; enemy=thief; count=1; victory_flag=met", "20,0,1,3 gate; item=rope",
                  "21,0 ending"},
       .heroes = 6,
       .toml = fmt::format("thief = {{ name = '{}', level = 3, health = '30 + d2', "
                           "loot = ['rope'], behaviour = 'coward' }}",
                           name)}));
}

TEST(Wording, AnEnemyMayShareItsNameWithAHero) {
  const Proof stranger = proof_with_a_coward_called("Zed");
  const Proof namesake = proof_with_a_coward_called("Ada");
  ASSERT_EQ(stranger.verdict, Verdict::soft_lock);
  ASSERT_EQ(namesake.verdict, Verdict::soft_lock);
  EXPECT_EQ(namesake.soft_lock.value().script, stranger.soft_lock.value().script);
  EXPECT_EQ(namesake.work.tries, stranger.work.tries);
}

TEST(Wording, RollsFallAlikeByFormulaAndTalentWhateverTheirReasons) {
  const auto adventure = tests::adventure_of({});
  const dice::Formula& check = formula_named(*adventure, "talent_roll");
  const auto ways = [&](const Purpose& first, const dice::Formula& formula, const Purpose& second) {
    Branches branches;
    int count = 0;
    do {
      RollBranches rolls(branches);
      rolls.is_high(check, first);
      rolls.is_high(formula, second);
      ++count;
    } while (branches.next());
    return count;
  };
  const Purpose sneak{.reason = "Sneak", .subject = "Ada", .talent = Talent::sneak};
  EXPECT_EQ(ways(sneak, check, {.reason = "Schleichen", .subject = "Bo", .talent = Talent::sneak}),
            2);
  EXPECT_EQ(ways(sneak, check, {.reason = "Sneak", .subject = "Bo", .talent = Talent::disarm}), 4);
  EXPECT_EQ(ways(sneak, formula_named(*adventure, "ambush_roll"),
                 {.reason = "Sneak", .subject = "Bo", .talent = Talent::sneak}),
            4);
}

}  // namespace
}  // namespace gasthaus::adventure::prover
