#include <gmock/gmock.h>

#include <cmath>

#include "billiards/checks.hpp"
#include "billiards/physics/layout.hpp"
#include "tests/billiards/table_room.hpp"

namespace gasthaus::billiards::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;

Vec drawn_at(const v1::Piece& piece, double time) {
  const double t = time - piece.time();
  return Vec{piece.x(), piece.y()} + Vec{piece.vx(), piece.vy()} * t +
         Vec{piece.ax(), piece.ay()} * (t * t / 2);
}

TEST(FreeTable, StartsAsClassicPoolWithSevenBalls) {
  const TableRoom room;
  EXPECT_EQ(room.shown().shape().name(), "pool");
  EXPECT_EQ(room.shown().shape().pockets_size(), 6);
  EXPECT_EQ(room.shown().physics(), "classic");
  EXPECT_EQ(room.shown().friction(), 3);
  EXPECT_EQ(room.shown().full_speed(), 4);
  EXPECT_EQ(numbers_of(room.balls()), numbers_from(0, 6));
}

TEST(FreeTable, SendsAShotAsPathsWithoutJumpsThatEndWhereTheBallsLie) {
  for (const Model model : {Model::classic, Model::spin}) {
    TableRoom room({.physics = {.model = model}, .balls = triangle(pool_table(), 16)});
    ASSERT_EQ(room.act(ada, shoot(0, {1, 0.01}, room.shown().full_speed())), "ok");

    const v1::Shot shot = room.game().view().last_shot();
    const Balls balls = room.balls();
    EXPECT_EQ(shot.start_ms(), room.now_ms);
    EXPECT_GT(shot.contacts_size(), 15);
    ASSERT_EQ(shot.paths_size(), 16);
    for (const v1::Path& path : shot.paths()) {
      EXPECT_EQ(path.pieces(0).time(), 0);
      for (int i = 1; i < path.pieces_size(); ++i) {
        const double time = path.pieces(i).time();
        EXPECT_LT(length(drawn_at(path.pieces(i - 1), time) - drawn_at(path.pieces(i), time)),
                  1e-4);
      }
      const Ball* ball = find_ball(balls, static_cast<int>(path.ball()));
      ASSERT_EQ(ball == nullptr, path.has_potted_at());
      if (ball == nullptr) continue;
      EXPECT_LT(length(drawn_at(*path.pieces().rbegin(), 1000) - ball->position), 1e-6);
    }
  }
}

TEST(FreeTable, TakesOneOfTwoShotsAtOnceAndNoneWhileBallsRoll) {
  TableRoom room;
  EXPECT_EQ(room.act_at_once(ada, shoot(0, {1, 0}, 2)), "ok");
  EXPECT_EQ(room.act_at_once(ben, shoot(3, {1, 0}, 2)), "balls_rolling");
  room.now_ms += static_cast<int>(room.game().view().last_shot().duration() * 1000) - 1;
  room.restart();
  EXPECT_EQ(room.act_at_once(ben, rack(16)), "balls_rolling");
  room.now_ms += 1;
  EXPECT_EQ(room.act_at_once(ben, shoot(3, {1, 0}, 2)), "ok");
}

TEST(FreeTable, IsNotLockedByAClockThatWasSetBack) {
  TableRoom room;
  room.act(ada, shoot(0, {1, 0}, 2));
  room.now_ms -= 600'000;
  EXPECT_EQ(room.act_at_once(ada, rack(7)), "ok");
}

TEST(FreeTable, RefusesWhatCannotBePlayed) {
  TableRoom room;
  EXPECT_EQ(room.act(ada, shoot(9, {1, 0}, 1)), "no_such_ball");
  EXPECT_EQ(room.act(ada, shoot(0, {0, 0}, 1)), "invalid_shot");
  EXPECT_EQ(room.act(ada, shoot(0, {NAN, 1}, 1)), "invalid_shot");
  EXPECT_EQ(room.act(ada, shoot(0, {1, 0}, INFINITY)), "invalid_shot");
  EXPECT_EQ(room.act(ada, shoot(0, {1, 0}, 0)), "invalid_shot");
  EXPECT_EQ(room.act(ada, shoot(0, {1, 0}, 4.1)), "invalid_shot");
  EXPECT_EQ(room.act(ada, rack(8)), "invalid_rack");
  EXPECT_EQ(room.act(ada, place(0, {1, 1})), "not_in_hand");
  EXPECT_EQ(room.act(ada, press(static_cast<v1::TableButton>(99))), "button_unavailable");
  EXPECT_EQ(room.act(ada, {}), "unknown_command");
}

TEST(FreeTable, CountsPointsOfEvenAndOddShots) {
  TableRoom room({.balls = {{2, {0.3, 0.3}}, {5, {1.27, 1.0}}, {9, {1.27, 0.3}}, {11, {2, 1}}}});
  room.act(ada, shoot(2, {-1, -1}, 2));
  room.act(ada, shoot(5, {0, 1}, 2));
  room.act(ben, shoot(9, {0, -1}, 2));
  const v1::TableCounters counters = room.shown().counters();
  EXPECT_EQ(counters.shots(), 3);
  EXPECT_EQ(counters.even_points(), 11);
  EXPECT_EQ(counters.odd_points(), 5);
  EXPECT_EQ(counters.points(), 16);
  EXPECT_EQ(counters.balls(), 1);
  EXPECT_THAT(room.log, Contains("Ben pots the 9."));

  room.act(ada, rack(0));
  EXPECT_EQ(room.shown().counters().balls(), 0);
  EXPECT_EQ(room.shown().counters().points(), 16);
  room.act(ada, rack(11));
  EXPECT_EQ(room.shown().counters().balls(), 11);
  EXPECT_EQ(room.shown().counters().shots(), 0);
  room.act(ada, press(v1::TABLE_BUTTON_UNDO));
  EXPECT_EQ(room.shown().counters().points(), 16);
}

TEST(FreeTable, SetMovesBallsAndIsUndoneAsAWhole) {
  TableRoom room;
  const Balls before = room.balls();
  room.act(ada, press(v1::TABLE_BUTTON_SET));
  EXPECT_EQ(room.shown().spare_balls_size(), 9);
  EXPECT_EQ(room.act(ben, shoot(0, {1, 0}, 1)), "setting_balls");
  EXPECT_EQ(room.act(ada, place(12, before[1].position + Vec{-0.05, 0})), "overlap");
  EXPECT_EQ(room.act(ada, place(12, {0.01, 0.6})), "off_table");
  EXPECT_EQ(room.act(ada, place(16, {1, 1})), "no_such_ball");
  EXPECT_EQ(room.act(ada, place(12, {1, 1})), "ok");
  v1::TableCommand to_frame = place(3, {});
  to_frame.mutable_place()->set_spare(true);
  EXPECT_EQ(room.act(ben, to_frame), "ok");
  EXPECT_THAT(room.shown().spare_balls(), Contains(3));
  room.act(ada, press(v1::TABLE_BUTTON_SET));
  EXPECT_THAT(numbers_of(room.balls()), ElementsAre(0, 1, 2, 4, 5, 6, 12));

  room.act(ada, press(v1::TABLE_BUTTON_UNDO));
  EXPECT_EQ(room.balls(), before);
  EXPECT_EQ(room.act(ada, press(v1::TABLE_BUTTON_UNDO)), "button_unavailable");
}

TEST(FreeTable, ScattersTheBallsThatAreThereFromTheSeed) {
  TableRoom room;
  TableRoom twin;
  room.act(ada, press(v1::TABLE_BUTTON_SCATTER));
  twin.act(ben, press(v1::TABLE_BUTTON_SCATTER));
  EXPECT_EQ(room.balls(), twin.balls());
  EXPECT_EQ(numbers_of(room.balls()), numbers_from(0, 6));
  EXPECT_TRUE(check_layout(pool_table(), room.balls()));
  twin.act(ben, press(v1::TABLE_BUTTON_SCATTER));
  EXPECT_NE(room.balls(), twin.balls());
}

TEST(FreeTable, KeepsFrictionFromOneToNine) {
  TableRoom room;
  while (room.act(ada, press(v1::TABLE_BUTTON_FRICTION_UP)) == "ok") continue;
  EXPECT_EQ(room.shown().friction(), 9);
  while (room.act(ada, press(v1::TABLE_BUTTON_FRICTION_DOWN)) == "ok") continue;
  EXPECT_EQ(room.shown().friction(), 1);
}

TEST(FreeTable, ClosingThePocketsMovesABallOutOfTheJaws) {
  TableRoom room({.balls = {{0, {1.27, 0.005}}, {1, {1.27, 0.07}}}});
  room.act(ada, shoot(1, {1, 0}, 0.01));
  room.act(ada, press(v1::TABLE_BUTTON_POCKETS));
  EXPECT_EQ(room.shown().shape().name(), "pocketless");
  EXPECT_TRUE(check_layout(pocketless_table(), room.balls()));
  room.act(ada, press(v1::TABLE_BUTTON_UNDO));
  EXPECT_EQ(room.shown().shape().name(), "pocketless");
  EXPECT_TRUE(check_layout(pocketless_table(), room.balls()));
}

TEST(FreeTable, UndoesSixtyFourStepsAfterARestart) {
  TableRoom room;
  std::vector<Balls> history;
  for (int step = 0; step < 70; ++step) {
    history.push_back(room.balls());
    const v1::TableCommand command = step % 3 == 0   ? rack(7)
                                     : step % 3 == 1 ? press(v1::TABLE_BUTTON_SCATTER)
                                                     : shoot(0, {1, 0.3}, 2);
    ASSERT_EQ(room.act(ada, command), "ok");
  }
  room.restart();
  for (int step = 69; step >= 6; --step) {
    ASSERT_EQ(room.act(ben, press(v1::TABLE_BUTTON_UNDO)), "ok");
    ASSERT_EQ(room.balls(), history[step]);
  }
  EXPECT_EQ(room.act(ben, press(v1::TABLE_BUTTON_UNDO)), "button_unavailable");
}

}  // namespace
}  // namespace gasthaus::billiards::tests
