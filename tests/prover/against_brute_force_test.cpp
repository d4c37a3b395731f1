#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "adventure/model/field_class.hpp"
#include "adventure/script/solo.hpp"
#include "tests/prover/brute_force.hpp"
#include "tests/prover/random_draft.hpp"

namespace gasthaus::adventure::prover {
namespace {

void expect_stuck_after(const SoftLock& lock, const std::shared_ptr<const Adventure>& adventure,
                        const tests::BruteForce& truth) {
  SCOPED_TRACE(fmt::format("{}", fmt::join(lock.script, "; ")));
  Solo solo(adventure, dice::seed_from_text("any other seed"));
  for (const std::string& line : lock.script) ASSERT_TRUE(solo.play(line)) << line;
  EXPECT_EQ(solo.situation().world().party.place, lock.place);
  EXPECT_TRUE(truth.is_stuck(solo.situation().state()));
}

void expect_same_unreached(const Unreached& unreached, const Adventure& adventure,
                           const tests::BruteForce& truth) {
  for (const Topic& topic : adventure.conversations.at("smith").topics) {
    EXPECT_NE(std::ranges::count(unreached.topics, topic.id, &UnreachedTopic::topic) > 0,
              truth.was_shown("topic " + topic.id))
        << topic.id;
  }
  for (const auto& [name, map] : adventure.maps) {
    for (const Field& field : map.fields.all()) {
      if (field.type->name != "text") continue;
      EXPECT_NE(std::ranges::count(unreached.fields, field.id, &UnreachedField::object) > 0,
                truth.was_shown(fmt::format("field {}", field.id)))
          << field.id;
    }
  }
}

// Returns the true verdict, or `unknown` for an adventure that is too large for brute force.
Verdict compare_with_brute_force(unsigned seed) {
  const tests::Draft draft = tests::random_draft(seed);
  SCOPED_TRACE(
      fmt::format("seed {}\n{}\n{}", seed, fmt::join(draft.fields, "\n"), draft.conversation));
  const auto adventure = tests::adventure_of(draft);
  const tests::BruteForce truth(adventure,
                                {tests::secret_words.begin(), tests::secret_words.end()});
  if (!truth.is_complete()) return Verdict::unknown;
  const Proof proof = prove(adventure);
  EXPECT_EQ(proof.verdict, truth.verdict()) << proof.reason;
  expect_same_unreached(proof.unreached.value(), *adventure, truth);
  if (proof.soft_lock) {
    expect_stuck_after(*proof.soft_lock, adventure, truth);
    EXPECT_EQ(proof.soft_lock->moves, truth.moves_to_get_stuck());
    const Proof by_deeds = prove(adventure, {.route_states = 0});
    expect_stuck_after(by_deeds.soft_lock.value(), adventure, truth);
  }
  return truth.verdict();
}

// PROVER_SEEDS makes both runs of seeds longer.
TEST(Prover, AgreesWithBruteForceOnRandomAdventures) {
  const char* wanted = std::getenv("PROVER_SEEDS");
  const unsigned seeds = wanted ? std::stoul(wanted) : 30;
  std::map<Verdict, int> verdicts;
  for (const unsigned first : {0, 1'000'000}) {
    for (unsigned seed = first; seed < first + seeds; ++seed)
      ++verdicts[compare_with_brute_force(seed)];
  }
  for (const Verdict verdict : {Verdict::proved, Verdict::soft_lock, Verdict::unwinnable}) {
    EXPECT_GT(verdicts[verdict], 0);
    RecordProperty(std::string(verdict_names.at(std::to_underlying(verdict))), verdicts[verdict]);
  }
}

}  // namespace
}  // namespace gasthaus::adventure::prover
