#include <fmt/core.h>

#include <algorithm>

#include "base/wording.hpp"
#include "billiards/physics/layout.hpp"
#include "billiards/referees/referee.hpp"
#include "billiards/words.hpp"

// The games without pockets: three-cushion and cushions first. A point earns another shot.
namespace gasthaus::billiards {
namespace {

constexpr int yellow = 1;
constexpr int red = 3;

Ruling point_scored(const Match& match) {
  const int score = match.side().score + 1;
  return {
      .remark = fmt::format("{} scores, which makes {}.", match.player().name, score),
      .points = 1,
      .plays_on = true,
      .ending = score >= match.terms.target_score ? Ruling::Ending::wins : Ruling::Ending::none};
}

Ruling no_point(std::string_view why) { return {.remark = fmt::format("No point: {}.", why)}; }

std::string_view carom_ball_name(int ball) {
  return ball == white ? "the white" : ball == yellow ? "the yellow" : "the red";
}

int other_cue_ball(int ball) { return ball == white ? yellow : white; }

// The UMB's opening position.
Balls set_up_three_cushion(const Match& /*match*/, const Table& table, Random& /*random*/) {
  return {{white, table.head_spot() - Vec{0, 0.1825}},
          {yellow, table.head_spot()},
          {red, table.foot_spot()}};
}

ShotRequirements three_cushion_requirements(const Match& match, std::span<const int> /*on_table*/) {
  const std::string play = fmt::format("Play {}.", carom_ball_name(match.cue_ball));
  if (match.stage == Stage::break_shot) {
    return {{match.cue_ball}, {red}, play + " The opening shot must hit the red first."};
  }
  return {{match.cue_ball}, {other_cue_ball(match.cue_ball), red}, play};
}

Ruling judge_three_cushion(const Evidence& shot) {
  const int other = other_cue_ball(shot.struck);
  const ShotEvent* on_red = shot.first_hit_on(red);
  const ShotEvent* on_other = shot.first_hit_on(other);
  if (shot.match.stage == Stage::break_shot &&
      (!shot.hit_first(std::array{red}) || shot.cushions_before(*on_red) > 0)) {
    return {.foul = "the opening shot must go straight to the red"};
  }
  if (on_red == nullptr && on_other == nullptr) return no_point("both balls were missed");
  if (on_red == nullptr || on_other == nullptr) {
    return no_point(fmt::format("{} was missed", carom_ball_name(on_red ? other : red)));
  }
  const int cushions = shot.cushions_before(on_red->time > on_other->time ? *on_red : *on_other);
  if (cushions < 3) return no_point(counted(cushions, "cushion") + " before the second ball");
  return point_scored(shot.match);
}

ScoreboardEntry three_cushion_card(const Match& match, int side,
                                   std::span<const int> /*on_table*/) {
  if (side != match.turn && side != match.next_side()) return {};
  const int ball = side == match.turn ? match.cue_ball : other_cue_ball(match.cue_ball);
  return {fmt::format("Plays {}", carom_ball_name(ball))};
}

// The sides own all balls but the red, in rising order.
int own_ball(int side, std::span<const int> on_table) {
  return on_table[side] < red ? on_table[side] : on_table[side + 1];
}

Balls set_up_cushions_first(const Match& match, const Table& table, Random& /*random*/) {
  const int sides = static_cast<int>(match.sides.size());
  Balls balls{{red, table.foot_spot()}};
  for (int side = 0; side < sides; ++side) {
    put(balls, {side < red ? side : side + 1,
                {table.head_string(), table.width * (side + 1) / (sides + 1)}});
  }
  return balls;
}

ShotRequirements cushions_first_requirements(const Match& match, std::span<const int> on_table) {
  const int ball = own_ball(match.turn, on_table);
  return {{ball},
          {red},
          fmt::format("Play {} off {} to the red 3.", ball_name(ball),
                      counted(match.terms.cushions, "cushion"))};
}

Ruling judge_cushions_first(const Evidence& shot) {
  const ShotEvent* hit = shot.first_hit_on(red);
  if (hit == nullptr) return no_point("the red was missed");
  const int cushions = shot.cushions_before(*hit);
  if (cushions < shot.match.terms.cushions) {
    return no_point(counted(cushions, "cushion") + " before the red");
  }
  return point_scored(shot.match);
}

ScoreboardEntry cushions_first_card(const Match& /*match*/, int side,
                                    std::span<const int> on_table) {
  return {.balls = {own_ball(side, on_table)}};
}

}  // namespace

const Referee& three_cushion() {
  static const Referee referee{
      .id = "three-cushion",
      .title = "Three-cushion",
      .tables = {&carom_table()},
      .shows_score = true,
      .offered_terms = {.target_score = true},
      .goal =
          [](const Terms& terms) {
            return fmt::format(
                "Hit both other balls, with three cushions before the second. "
                "First to {}.",
                terms.target_score);
          },
      .set_up = set_up_three_cushion,
      .requirements = three_cushion_requirements,
      .judge = judge_three_cushion,
      .card = three_cushion_card};
  return referee;
}

const Referee& cushions_first() {
  static const Referee referee{
      .id = "cushions-first",
      .title = "Cushions first",
      .tables = {&pocketless_table(), &carom_table()},
      .shows_score = true,
      .offered_terms = {.target_score = true, .cushions = true},
      .goal =
          [](const Terms& terms) {
            return fmt::format("Your ball scores if it touches {} before the red. First to {}.",
                               counted(terms.cushions, "cushion"), terms.target_score);
          },
      .set_up = set_up_cushions_first,
      .requirements = cushions_first_requirements,
      .judge = judge_cushions_first,
      .card = cushions_first_card};
  return referee;
}

}  // namespace gasthaus::billiards
