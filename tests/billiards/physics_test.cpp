#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "billiards/physics/forecast.hpp"
#include "billiards/physics/layout.hpp"
#include "billiards/physics/shot.hpp"

namespace gasthaus::billiards {
namespace {

using EventKind = ShotEvent::Kind;
using testing::ElementsAre;

constexpr double ball_width = 0.05715;
constexpr double ball_half = ball_width / 2;
constexpr double degree = std::numbers::pi / 180;

Physics classic(int friction = 3) { return {&pocketless_table(), Model::classic, friction}; }
Physics with_spin() { return {&pocketless_table(), Model::spin}; }

Shot traced(const Physics& physics, const Balls& balls, const Stroke& stroke) {
  return simulate(physics, balls, stroke, Paths::kept);
}

std::vector<ShotEvent> events_of(const Shot& shot, EventKind kind) {
  std::vector<ShotEvent> events = shot.events;
  std::erase_if(events, [&](const ShotEvent& event) { return event.kind != kind; });
  return events;
}

// Classic balls run straight between events.
double distance_run(const Shot& shot) {
  double distance = 0;
  for (const std::vector<Motion>& path : shot.paths) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      distance += length(path[i].body.position - path[i - 1].body.position);
    }
  }
  return distance;
}

// Ball 1 touches the white, at this angle to the left of the x axis.
Balls touching_at(double angle) {
  const Vec white_at{0.5, 0.635};
  return {{0, white_at}, {1, white_at + Vec{std::cos(angle), std::sin(angle)} * ball_width}};
}

Vec first_velocity(const Shot& shot, int ball) { return shot.paths[ball][0].body.velocity; }
double heading(Vec way) { return std::atan2(way.y, way.x) / degree; }

Vec rolling_velocity(const Shot& shot, int ball) {
  return std::ranges::find(shot.paths[ball], Phase::rolling, &Motion::phase)->body.velocity;
}

TEST(Tables, HaveTheirMeasures) {
  EXPECT_EQ(table_named("pool")->length, 2.54);
  EXPECT_EQ(table_named("pocketless")->width, 1.27);
  EXPECT_EQ(table_named("carom")->length, 2.84);
  EXPECT_EQ(table_named("carom")->width, 1.42);
  EXPECT_EQ(table_named("carom")->ball_radius, 0.03075);
  EXPECT_EQ(table_named("snooker"), nullptr);
  ASSERT_EQ(pool_table().pockets.size(), 6);
  for (const Pocket& pocket : pool_table().pockets) {
    EXPECT_NEAR(length(pocket.noses[0] - pocket.noses[1]),
                pocket.name.ends_with("middle") ? 0.129 : 0.116, 1e-12);
  }
}

TEST(Pockets, TakeABallThatIsAimedAtTheirMouth) {
  for (const Model model : {Model::classic, Model::spin}) {
    for (int pocket = 0; pocket < 6; ++pocket) {
      const Vec centre{1.27, 0.635};
      const Vec aim = pool_table().pockets[pocket].mouth - centre;
      const Shot shot = traced({.model = model}, {{4, centre}}, {4, aim, 2});
      EXPECT_THAT(shot.potted, ElementsAre(4));
      EXPECT_EQ(events_of(shot, EventKind::pocket).at(0).other, pocket);
      EXPECT_TRUE(shot.balls.empty());
    }
  }
}

TEST(Pockets, LetABallAlongTheRailPassTheSideAndDropInTheCorner) {
  const Shot shot = traced({}, {{0, {0.5, ball_half}}}, {0, {1, 0}, 3});
  const ShotEvent drop = events_of(shot, EventKind::pocket).at(0);
  EXPECT_EQ(pool_table().pockets[drop.other].name, "bottom right");
  EXPECT_GT(shot.events[0].position.x, 2.45);
}

TEST(Pockets, ThrowBackABallThatHitsANoseFull) {
  const Vec nose = pool_table().pockets[1].noses[1];
  const Shot shot = traced({}, {{0, nose + Vec{-0.2, 0.4}}}, {0, {1, -2}, 1.5});
  EXPECT_TRUE(shot.potted.empty());
  EXPECT_NEAR(heading(shot.paths[0][1].body.velocity), heading({-1, 2}), 1e-6);
}

TEST(Classic, AShotRunsItsShareSquaredOfTheFrictionSetting) {
  for (const Table* table : {&pocketless_table(), &carom_table()}) {
    const double crossing = table->length - 2 * table->ball_radius;
    for (int friction = 1; friction <= 9; ++friction) {
      for (const double share : {0.25, 0.5, 1.0}) {
        const Shot shot =
            traced({table, Model::classic, friction}, {{0, {0.5, 0.6}}}, {0, {3, 1}, 4 * share});
        EXPECT_NEAR(distance_run(shot), share * share * friction * crossing, 1e-9);
        EXPECT_NEAR(shot.duration, 2 * share * friction * crossing / 4, 1e-9);
      }
    }
  }
}

TEST(Classic, AllPathsAddUpToThatOfALoneBallWhateverCollides) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Physics physics = classic(1 + i % 9);
    const Balls balls = i % 2 == 0 ? triangle(pocketless_table(), 16)
                                   : scattered(pocketless_table(), numbers_from(0, 15), random);
    const Shot shot = traced(physics, balls, {0, {1, random.between(-0.05, 0.05)}, 4});
    ASSERT_NEAR(distance_run(shot), 16 / (2 * physics.deceleration()), 1e-8);
  }
}

TEST(Classic, ACutSendsTheBallsOffAtRightAngles) {
  for (const double cut : {10 * degree, 30 * degree, 45 * degree, 80 * degree}) {
    const Shot shot = traced(classic(), touching_at(cut), {0, {1, 0}, 2});
    EXPECT_NEAR(length(first_velocity(shot, 1)), 2 * std::cos(cut), 1e-12);
    EXPECT_NEAR(length(first_velocity(shot, 0)), 2 * std::sin(cut), 1e-12);
    EXPECT_NEAR(dot(first_velocity(shot, 0), first_velocity(shot, 1)), 0, 1e-12);
  }
}

TEST(Classic, ALineOfTouchingBallsPassesTheShotToTheLast) {
  for (const double gap : {0.0, 9e-10, -9e-10}) {
    Balls balls{{0, {0.3, 0.6}}};
    for (int i = 1; i <= 15; ++i) balls.push_back({i, {0.5 + (i - 1) * (ball_width + gap), 0.6}});
    const Shot shot = traced(classic(), balls, {0, {1, 0}, 1.2});
    for (int i = 1; i < 15; ++i) EXPECT_EQ(shot.balls[i], balls[i]);
    EXPECT_NEAR(shot.balls[0].position.x, 0.5 - ball_width, 1e-12);
    EXPECT_NEAR(distance_run(shot), 1.44 / (2 * classic().deceleration()), 1e-12);
    EXPECT_EQ(events_of(shot, EventKind::ball).size(), 15);
  }
}

TEST(Classic, TwoTouchingBallsHitDeadCentreAreSolvedTogether) {
  Balls balls = touching_at(30 * degree);
  balls.push_back({2, touching_at(-30 * degree)[1].position});
  const Shot shot = traced(classic(), balls, {0, {1, 0}, 1});
  EXPECT_NEAR(length(first_velocity(shot, 1)), 0.4 * std::sqrt(3), 1e-12);
  EXPECT_NEAR(length(first_velocity(shot, 2)), 0.6928, 1e-4);
  EXPECT_NEAR(first_velocity(shot, 0).x, -0.2, 1e-12);
  EXPECT_NEAR(first_velocity(shot, 0).y, 0, 1e-12);
}

TEST(BothModels, GiveASymmetricShotASymmetricResult) {
  std::vector<Physics> all{with_spin(), {.model = Model::spin}, {}};
  for (int friction = 1; friction <= 9; ++friction) all.push_back(classic(friction));
  for (const Physics& physics : all) {
    for (const int count : {7, 11, 16}) {
      for (const double speed : {1.0, 2.5, 4.0, physics.full_speed()}) {
        const Shot shot = traced(physics, triangle(*physics.table, count), {0, {1, 0}, speed});
        for (const Ball& ball : shot.balls) {
          const Vec mirrored{ball.position.x, 1.27 - ball.position.y};
          const auto off = [&](const Ball& other) { return length(other.position - mirrored); };
          ASSERT_LT(off(std::ranges::min(shot.balls, {}, off)), 1e-10)
              << name_of(physics.model) << ", friction " << physics.friction << ", " << count
              << " balls at " << speed;
        }
      }
    }
  }
}

TEST(Classic, AShotStraightIntoACornerComesStraightBack) {
  const Shot shot = traced(classic(), {{0, {0.5, 0.5}}}, {0, {-1, -1}, 2});
  const std::vector<ShotEvent> bounces = events_of(shot, EventKind::cushion);
  ASSERT_EQ(bounces.size(), 2);
  EXPECT_EQ(bounces[0].time, bounces[1].time);
  EXPECT_NEAR(shot.balls[0].position.x, shot.balls[0].position.y, 1e-12);
  EXPECT_GT(shot.balls[0].position.x, 0.5);
}

TEST(Spin, BothCushionsOfACornerAct) {
  const Shot shot = traced(with_spin(), {{0, {0.5, 0.5}}}, {0, {-1, -1}, 1});
  const std::vector<ShotEvent> bounces = events_of(shot, EventKind::cushion);
  ASSERT_GE(bounces.size(), 2);
  EXPECT_EQ(bounces[0].time, bounces[1].time);
  EXPECT_NEAR(shot.balls[0].position.x, shot.balls[0].position.y, 1e-9);
}

TEST(BothModels, ReboundAtOnceFromACushionThatIsTouched) {
  for (const Physics& physics : {classic(), with_spin()}) {
    for (const double gap : {0.0, 9e-10, -9e-10}) {
      const Shot shot = traced(physics, {{0, {1, ball_half + gap}}}, {0, {0, -1}, 1});
      EXPECT_EQ(shot.events[0].kind, EventKind::cushion);
      EXPECT_EQ(shot.events[0].time, 0);
      EXPECT_GT(first_velocity(shot, 0).y, 0.6);
    }
  }
}

TEST(BothModels, TakeAnAimOfAnyLength) {
  const Balls balls{{0, {1, 1}}};
  const Balls plain = simulate(classic(), balls, {0, {1, -1}, 1}).balls;
  EXPECT_EQ(simulate(classic(), balls, {0, {1e308, -1e308}, 1}).balls, plain);
  EXPECT_EQ(simulate(classic(), balls, {0, {5e-324, -5e-324}, 1}).balls, plain);
}

TEST(Forecast, BallsWithEqualAccelerationMeetOnlyIfClosing) {
  const auto rolling = [](double x, double speed) {
    return motion_from(classic(), {{x, 0.6}, {speed, 0}}, 0);
  };
  const Motion ahead = rolling(0.6 + ball_width, 1.5);
  EXPECT_NEAR(meeting_time(rolling(0.5, 2), ahead, ball_half, 0, 1), 0.2, 1e-12);
  EXPECT_EQ(meeting_time(rolling(0.5, 1.5), ahead, ball_half, 0, 1), never);
  EXPECT_EQ(meeting_time(rolling(0.6, 1.5), ahead, ball_half, 0, 1), never);
  EXPECT_EQ(meeting_time(rolling(0.6, 1.4), ahead, ball_half, 0, 1), never);
}

TEST(Roots, FindTheOneThatClosedFormsGetWrong) {
  const Quartic negated{0.0031393414188385284, 0.0018690559771812293, -0.009300185690512571,
                        0.008925317977280052, -0.002401};
  EXPECT_NEAR(first_fall(negated, 10), 2.27719581, 1e-8);
  EXPECT_EQ(first_fall(negated, 2.2), never);
}

TEST(Roots, FindTheFirstOfFour) {
  Random random(2);
  for (int i = 0; i < 2000; ++i) {
    const double a = random.between(0.01, 1);
    const double b = a + random.between(0.01, 1);
    const double c = b + random.between(0.01, 1);
    const double d = c + random.between(0.01, 1);
    const Quartic quartic{a * b * c * d, -(a * b * (c + d) + c * d * (a + b)),
                          a * b + c * d + (a + b) * (c + d), -(a + b + c + d), 1};
    ASSERT_NEAR(first_fall(quartic, 5), a, 1e-8);
  }
}

TEST(Spin, ACentreHitRollsAtFiveSevenths) {
  const Shot shot = traced(with_spin(), {{0, {0.3, 0.6}}}, {0, {1, 0}, 2});
  const ShotEvent rolls = events_of(shot, EventKind::roll).at(0);
  EXPECT_NEAR(rolls.speed, 2 * 5.0 / 7, 1e-12);
  EXPECT_NEAR(rolls.position.x - 0.3, 0.49928, 5e-6);
  EXPECT_NEAR(shot.paths[0][0].acceleration.x, -0.2 * 9.81, 1e-12);
  EXPECT_NEAR(shot.paths[0][1].acceleration.x, -0.01 * 9.81, 1e-12);
}

TEST(Spin, TheTipGivesTwoAndAHalfTimesItsOffset) {
  const Shot shot = traced(with_spin(), {{0, {0.3, 0.6}}}, {0, {1, 0}, 0.5, {0.3, 0.4}});
  const Motion& first = shot.paths[0][0];
  EXPECT_EQ(first.phase, Phase::rolling);
  EXPECT_NEAR(first.body.spin.y / 0.5, 1, 1e-12);
  EXPECT_NEAR(first.body.spin.z / 0.5, 0.75, 1e-12);
  EXPECT_NEAR((first.body.spin.z - first.at(1).spin.z) / ball_half, 10.9, 1e-9);
}

TEST(Spin, ARollingBallIsDeflectedAndFollows) {
  const Physics ideal{&carom_table(), Model::spin, 3, 1, false};
  const auto white_after = [&](double fullness) {
    const Vec way{std::sqrt(1 - (1 - fullness) * (1 - fullness)), fullness - 1};
    const Balls balls{{0, {0.5, 0.7}}, {1, Vec{0.5, 0.7} + way * 0.0615}};
    return rolling_velocity(traced(ideal, balls, {0, {1, 0}, 1, {0, 0.4}}), 0);
  };
  EXPECT_NEAR(heading(white_after(0.75)), 27.63, 0.005);
  EXPECT_NEAR(heading(white_after(0.5)), 33.67, 0.005);
  EXPECT_NEAR(heading(white_after(0.25)), 27.27, 0.005);
  EXPECT_NEAR(white_after(1).x, 2.0 / 7, 1e-12);
}

TEST(Spin, AHalfBallStunShotThrows) {
  const Physics elastic{&pocketless_table(), Model::spin, 3, 1};
  const auto thrown = [&](double speed) {
    return 30 - heading(first_velocity(
                    traced(elastic, touching_at(30 * degree), {0, {1, 0}, speed}), 1));
  };
  EXPECT_NEAR(thrown(0.447), 4.72, 0.005);
  EXPECT_NEAR(thrown(1.341), 3.55, 0.005);
  EXPECT_NEAR(thrown(3.129), 1.70, 0.005);
}

TEST(Spin, BallsPartAtNinetyFivePercent) {
  const Shot shot = traced(with_spin(), touching_at(0), {0, {1, 0}, 2});
  EXPECT_NEAR(first_velocity(shot, 1).x, 1.95, 1e-12);
  EXPECT_NEAR(first_velocity(shot, 0).x, 0.05, 1e-12);
}

TEST(Spin, TheFrictionBetweenBallsIsAlciatores) {
  for (int tenths = 0; tenths < 600; ++tenths) {
    const double slip = tenths / 10.0;
    ASSERT_NEAR(ball_friction(slip), 0.009951 + 0.108 * std::exp(-1.088 * slip), 1e-12);
  }
}

TEST(Spin, BackspinDrawsAndRightSpinGoesRightOffACushion) {
  const Shot draw = traced(with_spin(), touching_at(0), {0, {1, 0}, 1, {0, -0.5}});
  EXPECT_LT(rolling_velocity(draw, 0).x, -0.2);
  const Shot right = traced(with_spin(), {{0, {1, 1}}}, {0, {0, 1}, 1, {0.4, 0}});
  EXPECT_GT(right.balls[0].position.x, 1.1);
}

// The sliding case of Han's equations, for a ball without spin.
TEST(Spin, ACushionActsAsInHansModel) {
  const double sine = 0.27;
  const double cosine = std::sqrt(1 - sine * sine);
  const double push = 1.85 * cosine;
  const double slip = std::hypot(sine, 2);
  const Shot shot = traced(with_spin(), {{0, {2.54 - ball_half, 0.3}}}, {0, {1, 2}, std::sqrt(5)});
  EXPECT_NEAR(first_velocity(shot, 0).x, 1 - push * (cosine + 0.2 * sine * sine / slip), 1e-12);
  EXPECT_NEAR(first_velocity(shot, 0).y, 2 - push * 0.2 * 2 / slip, 1e-12);
}

TEST(Spin, AContactAtTheInstantOfRollingIsHandled) {
  const double slide = 12 * 4 / (49 * 0.2 * 9.81);
  for (const double off : {-1e-15, 0.0, 1e-15}) {
    const Balls balls{{0, {0.3, 0.6}}, {1, {0.3 + slide + ball_width + off, 0.6}}};
    const Shot shot = traced(with_spin(), balls, {0, {1, 0}, 2});
    EXPECT_NEAR(events_of(shot, EventKind::ball).at(0).speed, 2 * 5.0 / 7, 1e-9);
    EXPECT_TRUE(std::isfinite(shot.duration));
    for (const Ball& ball : shot.balls) EXPECT_TRUE(pocketless_table().holds(ball.position));
  }
}

TEST(Spin, TheFrictionSettingPlaysNoPart) {
  const Balls rack = triangle(pool_table(), 16);
  EXPECT_EQ(simulate({.model = Model::spin, .friction = 1}, rack, {0, {1, 0.01}, 8}).balls,
            simulate({.model = Model::spin, .friction = 9}, rack, {0, {1, 0.01}, 8}).balls);
}

TEST(Spotting, TakesTheLongStringTouchingTheBallInTheWay) {
  const Vec foot_spot = pool_table().foot_spot();
  Balls balls;
  spot(pool_table(), balls, 3);
  EXPECT_EQ(balls[0].position, foot_spot);

  balls = {{3, foot_spot + Vec{0.01, 0.02}}};
  spot(pool_table(), balls, 9);
  EXPECT_EQ(balls[1].position.y, foot_spot.y);
  EXPECT_GT(balls[1].position.x, foot_spot.x);
  EXPECT_NEAR(length(balls[1].position - balls[0].position), ball_width, 1e-12);
}

TEST(Spotting, GoesInFrontOfTheSpotWhenTheStringIsFull) {
  Balls balls;
  for (int number = 1; number <= 12; ++number) spot(pool_table(), balls, number);
  EXPECT_NEAR(balls[10].position.x, 1.905 + 10 * ball_width, 1e-12);
  EXPECT_NEAR(balls[11].position.x, 1.905 - ball_width, 1e-12);
}

}  // namespace
}  // namespace gasthaus::billiards
