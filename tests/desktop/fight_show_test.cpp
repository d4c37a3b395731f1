#include "desktop/adventure/fight_show.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/desktop/messages.hpp"

namespace gasthaus::desktop {
namespace {

TEST(FightShow, HoldsEachResultBackUntilItsBlowAndEndsAfterTheLast) {
  FightShow show;
  show.advance(0, tests::parsed<v1::AdventureView>(
                      "heroes { name: 'Ada' } fight { enemies { health: 5 } }"));
  int seq = 0;
  for (const char* event :
       {"struck { amount: 2 }", "hero_changed { name: 'Ada' injury: 2 }", "struck { amount: 5 }",
        "fight_changed { enemies { health: 0 } }", "fight_ended: FIGHT_END_VICTORY"}) {
    show.take(
        tests::parsed<v1::Event>(fmt::format("seq: {} adventure {{ {} }}", seq += 10, event)));
  }
  const v1::AdventureView afterwards;
  for (const double now : {1.0, 1.5}) {
    show.advance(now, afterwards);
    EXPECT_EQ(show.playing()->struck().amount(), 2U);
    EXPECT_EQ(show.heroes().at(0).injury(), 2);
    EXPECT_FALSE(show.withheld().contains(9));
    EXPECT_TRUE(show.withheld().contains(29));
    EXPECT_EQ(show.fight()->enemies(0).health(), 5);
  }
  show.advance(2, afterwards);
  EXPECT_EQ(show.fight()->enemies(0).health(), 0);
  show.advance(3, afterwards);
  EXPECT_EQ(show.playing()->fight_ended(), v1::FIGHT_END_VICTORY);
  show.advance(4, afterwards);
  EXPECT_EQ(show.fight(), nullptr);
  EXPECT_EQ(show.playing(), nullptr);
  EXPECT_FALSE(show.withheld().contains(29));
}

}  // namespace
}  // namespace gasthaus::desktop
