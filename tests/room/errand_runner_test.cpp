#include "live/one_room/errand_runner.hpp"

#include <gmock/gmock.h>

#include "tests/room/world.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;

// An opponent with six seconds of work a minute, so a second of debt takes ten to pay.
class WorkBudget : public testing::Test {
 protected:
  void want_a_shot(double cost_ms) {
    const auto think = [this, cost_ms] {
      world.cpu_ms += cost_ms;
      return v1::ClientFrame();
    };
    runner.want(Errand<v1::ClientFrame>{.key = std::to_string(shots), .think = think});
    world.pass(0ms);
  }

  World world{1'800'000'000'000};
  live::Runtime runtime{world, world.disk, world.pool, {}};
  live::Meter meter{runtime, live::Limits{.work_per_minute = 6s}};
  std::shared_ptr<live::Payer> budget = live::Payer::house(meter, "room");
  int shots = 0;
  live::ErrandRunner runner{world, [this](const v1::ClientFrame&) { ++shots; }, budget, true};
};

TEST_F(WorkBudget, TheOpponentWaitsUntilItsDebtIsPaid) {
  want_a_shot(4000);
  want_a_shot(4000);
  EXPECT_EQ(shots, 2);
  want_a_shot(4000);
  world.pass(19s);
  EXPECT_EQ(shots, 2);
  world.pass(2s);
  EXPECT_EQ(shots, 3);
}

TEST_F(WorkBudget, OthersWhoRunUpTheDebtCannotStopTheGame) {
  budget->charge({0, 7000});
  want_a_shot(1);
  EXPECT_EQ(shots, 0);
  budget->charge({0, 60'000});
  world.pass(11s);
  EXPECT_EQ(shots, 1);
}

}  // namespace
}  // namespace gasthaus::room
