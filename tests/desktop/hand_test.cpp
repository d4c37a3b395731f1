#include "desktop/table/hand.hpp"

#include <gtest/gtest.h>

#include "desktop/table/aim_sender.hpp"
#include "tests/desktop/messages.hpp"

namespace gasthaus::desktop {
namespace {

class HandTest : public testing::Test {
 protected:
  void change(const std::string& text) {
    state.MergeFrom(tests::parsed<v1::TableState>(text));
    hand.follow(scene());
  }
  Hand::Scene scene() const { return {state, balls, 1}; }
  std::optional<v1::TableCommand> click(float x, float y) { return hand.click(scene(), {x, y}); }
  bool is_empty() const { return std::holds_alternative<Hand::Empty>(hand.doing()); }

  v1::TableState state = tests::parsed<v1::TableState>(R"(
      shape { length: 2.4 width: 1.2 ball_radius: 0.03 pockets { x: 0 y: 0 radius: 0.06 }
              pockets { x: 2.4 y: 0 radius: 0.06 } }
      balls { number: 0 x: 1 y: 0.5 } balls { number: 3 x: 2 y: 0.5 } full_speed: 4)");
  std::vector<BallInView> balls = balls_at_rest(state);
  Hand hand;
};

TEST_F(HandTest, AnyBallMovesAwayFromThePointerAsFastAsTheLineIsLong) {
  EXPECT_FALSE(click(2.01F, 0.5F));
  const v1::Shoot shot = click(2, 0.8F).value().shoot();
  EXPECT_EQ(shot.ball(), 3U);
  EXPECT_EQ(shot.aim_x(), 0);
  EXPECT_LT(shot.aim_y(), 0);
  EXPECT_NEAR(shot.speed(), 2, 1e-5);
  EXPECT_TRUE(is_empty());
}

TEST_F(HandTest, TheLineStopsGrowingAtAQuarterOfTheTable) {
  for (const float x : {0.4F, 0.1F, -3.0F}) {
    click(1, 0.5F);
    EXPECT_EQ(click(x, 0.5F).value().shoot().speed(), 4);
  }
}

TEST_F(HandTest, WithPowerAQuarterOfThatLineGivesFullSpeed) {
  hand.power = true;
  click(1, 0.5F);
  EXPECT_EQ(click(0.85F, 0.5F).value().shoot().speed(), 4);
  click(1, 0.5F);
  EXPECT_NEAR(click(0.925F, 0.5F).value().shoot().speed(), 2, 1e-4);
}

TEST_F(HandTest, NeitherTheClothNorADoubleClickShoots) {
  EXPECT_FALSE(click(1.5F, 0.5F));
  EXPECT_TRUE(is_empty());
  click(1, 0.5F);
  EXPECT_FALSE(click(1, 0.5F));
  EXPECT_TRUE(is_empty());
}

TEST_F(HandTest, AClickBeforeTheCueIsDrawnIsNoShot) {
  for (const float taken_at : {1.0F, 1.01F, 1.04F}) {
    click(taken_at, 0.5F);
    EXPECT_TRUE(hand.is_drawing_cue());
    EXPECT_FALSE(click(taken_at + 0.005F, 0.5F)) << taken_at;
  }
}

TEST_F(HandTest, TheTipStaysWithinItsLimitAndIsCentredAfterTheShot) {
  change("max_tip: 0.5");
  hand.extras.tip = {3, -4};
  click(1, 0.5F);
  const v1::Shoot shot = click(0.5F, 0.5F).value().shoot();
  EXPECT_NEAR(shot.tip_x(), 0.3, 1e-3);
  EXPECT_LE(std::hypot(shot.tip_x(), shot.tip_y()), 0.5);
  EXPECT_EQ(length(hand.extras.tip), 0);
}

TEST_F(HandTest, InAGameOnlyTheShooterStrikesAndOnlyWhatIsAllowed) {
  click(1, 0.5F);
  change("turn { seat: 2 strikable: 0 }");
  EXPECT_TRUE(is_empty());
  EXPECT_FALSE(hand.ball_under(scene(), {1, 0.5F}));
  change("turn { seat: 1 }");
  EXPECT_EQ(hand.ball_under(scene(), {1, 0.5F}), 0U);
  EXPECT_FALSE(hand.ball_under(scene(), {2, 0.5F}));
}

TEST_F(HandTest, SetPutsABallOnTheClothOrOnTheFrame) {
  change("setting: true");
  click(2, 0.5F);
  const v1::PlaceBall at_the_cushion = click(0.5F, 0.001F).value().place();
  EXPECT_EQ(at_the_cushion.ball(), 3U);
  EXPECT_NEAR(at_the_cushion.y(), 0.03, 1e-4);
  EXPECT_GE(at_the_cushion.y(), 0.03);
  EXPECT_FALSE(at_the_cushion.spare());
  click(2, 0.5F);
  EXPECT_TRUE(click(0.5F, 1.3F).value().place().spare());
}

TEST_F(HandTest, ABallInHandIsTakenUpOnceAndStaysBehindTheHeadString) {
  change("turn { seat: 1 strikable: 0 in_hand { ball: 0 max_x: 0.6 } }");
  const v1::PlaceBall place = click(2, 0.9F).value().place();
  EXPECT_NEAR(place.x(), 0.6, 1e-4);
  EXPECT_LE(place.x(), 0.6);
  hand.follow(scene());
  EXPECT_TRUE(is_empty());
}

TEST_F(HandTest, ACallIsABallAndThenAPocket) {
  change("turn { seat: 1 strikable: 0 may_call: true }");
  hand.begin_call();
  click(2, 0.5F);
  click(2.38F, 0.02F);
  click(1, 0.5F);
  const v1::CalledShot call = click(0.5F, 0.5F).value().shoot().call();
  EXPECT_EQ(call.ball(), 3U);
  EXPECT_EQ(call.pocket(), 1U);
}

TEST_F(HandTest, KeysCallABallAndAPocket) {
  change("turn { seat: 1 strikable: 0 may_call: true }");
  hand.begin_call();
  hand.take_next_ball(scene());
  hand.nudge(scene(), {-1, 0});
  EXPECT_FALSE(hand.confirm(scene()));
  hand.take_next_ball(scene());
  const v1::CalledShot call = hand.confirm(scene()).value().shoot().call();
  EXPECT_EQ(call.ball(), 3U);
  EXPECT_EQ(call.pocket(), 1U);
}

TEST_F(HandTest, KeysGoRoundTheBallsAndAim) {
  for (const std::uint32_t ball : {0, 3, 0}) {
    hand.take_next_ball(scene());
    EXPECT_EQ(hand.shot(state).value().ball(), ball);
  }
  hand.nudge(scene(), {-1, 2});
  const v1::Shoot shot = hand.confirm(scene()).value().shoot();
  EXPECT_GT(shot.aim_y(), 0);
  EXPECT_NEAR(shot.speed(), 2.4, 1e-4);
}

TEST_F(HandTest, TheGuideEndsAtTheFirstBallOrCushion) {
  EXPECT_NEAR(free_run(state.shape(), balls, balls[0], {1, 0}), 0.94, 1e-5);
  EXPECT_NEAR(free_run(state.shape(), balls, balls[0], {-1, 0}), 0.97, 1e-5);
}

TEST(AimSender, SendsAtMostTwentyTimesASecondAndNeverLosesTheLastChange) {
  AimSender sender;
  EXPECT_FALSE(sender.offer(std::nullopt, 0));
  v1::Shoot cue;
  int sent = 0;
  for (int ms = 1; ms <= 1000; ++ms) {
    cue.set_speed(ms);
    sent += static_cast<int>(sender.offer(cue, ms / 1000.0).has_value());
  }
  EXPECT_EQ(sent, 20);
  const double later = sender.held_until().value();
  EXPECT_EQ(sender.offer(cue, later).value().cue().speed(), 1000);
  EXPECT_FALSE(sender.offer(cue, 5));
  EXPECT_FALSE(sender.held_until());
  EXPECT_FALSE(sender.offer(std::nullopt, 6).value().has_cue());
}

}  // namespace
}  // namespace gasthaus::desktop
