#include <gtest/gtest.h>

#include "billiards/checks.hpp"
#include "billiards/physics/layout.hpp"
#include "tests/billiards/table_room.hpp"

namespace gasthaus::billiards::tests {
namespace {

void answer_at_random(TableRoom& room, Random& random) {
  const std::vector<v1::Prompt> prompts = room.game().prompts(room.seats);
  if (prompts.empty()) return;
  const v1::Prompt& prompt = random.pick(prompts);
  const SeatId seat = prompt.seats(random.below(prompt.seats_size()));
  const int choice = random.below(3) == 0 ? 0 : random.below(prompt.choices_size());
  room.choose(seat, prompt.id(), prompt.choices(choice).id(), 1);
}

void shoot_at_random(TableRoom& room, SeatId seat, Random& random) {
  const v1::TableTurn turn = room.shown().turn();
  const int ball = turn.strikable().empty() ? random.below(7) : static_cast<int>(turn.strikable(0));
  v1::TableCommand command = shoot(ball, random.in_unit_circle(), 3.5);
  command.mutable_shoot()->set_push_out(turn.may_push_out());
  room.act(turn.seat() == house_seat ? seat : turn.seat(), command);
}

void do_anything(TableRoom& room, Random& random) {
  const SeatId seat = 1 + random.below(4);
  const int kind = random.below(40);
  if (kind < 14) return answer_at_random(room, random);
  if (kind < 24) return shoot_at_random(room, seat, random);
  if (kind < 27) room.act(seat, press(v1::TABLE_BUTTON_MENU));
  if (kind >= 27 && kind < 33)
    room.act(seat, press(static_cast<v1::TableButton>(1 + random.below(7))));
  if (kind == 33) room.act(seat, rack(random.pick<int>({0, 7, 16})));
  if (kind == 34) room.act(seat, place(white, random.within({{0, 0}, {1, 1.3}})));
  if (kind == 35 && random.below(10) == 0) room.begin_wager(seat);
  if (kind == 36) room.seats[seat - 1].present = random.below(3) > 0;
  if (kind == 37) room.restart();
  if (kind >= 38) room.run_errand();
}

// TableRoom checks each step: the view, what is stored, and that the house is never refused.
TEST(RandomEvening, NeverLeavesTheTableInAnImpossibleState) {
  Random random(7);
  TableRoom room;
  int steps_in_games = 0;
  for (int step = 0; step < 4000 && !HasFailure(); ++step) {
    do_anything(room, random);
    EXPECT_TRUE(check_layout(*table_named(room.shown().shape().name()), room.balls())) << step;
    for (const std::uint32_t ball : room.shown().turn().strikable()) {
      EXPECT_NE(find_ball(room.balls(), static_cast<int>(ball)), nullptr) << step;
    }
    if (room.shown().has_turn()) ++steps_in_games;
  }
  EXPECT_GT(steps_in_games, 1000);
  EXPECT_LT(steps_in_games, 3000);
}

}  // namespace
}  // namespace gasthaus::billiards::tests
