#include "prover/moves/probe.hpp"

#include "prover/moves/party_variants.hpp"
#include "prover/work_counter.hpp"
#include "tests/drafts/play.hpp"

namespace gasthaus::adventure::prover {
namespace {

TEST(Probe, GivesUpOnAPartOfTheStateThatItDoesNotFollow) {
  const auto adventure = tests::adventure_of({});
  ProbeContext context{*adventure};
  Branches branches;
  Probe run(context, rested_party(*adventure), branches);
  EXPECT_FALSE(is_night(run.action().read(&World::minutes)));
  EXPECT_THROW(run.action().read(&World::accounts), Undecided);
}

}  // namespace
}  // namespace gasthaus::adventure::prover
