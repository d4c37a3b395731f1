#include "adventure/questions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/field_class.hpp"
#include "adventure/fight/fight.hpp"
#include "adventure/heroes.hpp"
#include "adventure/menus/menu.hpp"
#include "adventure/players.hpp"
#include "adventure/scene.hpp"
#include "adventure/steering.hpp"

namespace gasthaus::adventure {
namespace {

// With nobody there to answer: long enough to follow what happens, or to mend a connection.
constexpr std::chrono::seconds grace{4};
constexpr std::chrono::seconds longest_vote{5};

bool somebody_can_answer(const Situation& situation) {
  if (situation.world().fight) return awaits_orders(situation);
  return std::ranges::any_of(situation.seats(), [&](const Seat& seat) {
    return seat.present && std::ranges::any_of(able_heroes(situation), [&](const Hero* hero) {
             return may_act_for(seat.id, *hero);
           });
  });
}

}  // namespace

std::optional<Prompt> story_prompt(const Situation& situation, SeatId seat) {
  auto prompt =
      situation.world().fight ? fight_prompt(situation, seat) : scene_prompt(situation, seat);
  if (prompt && situation.state().steering.paused) {
    suspend(*prompt, paused_notice);
    prompt->timer_seconds = 0;
  }
  return prompt;
}

Outcome<> answer_question(Turn& turn, std::string_view prompt_id, const Answer& answer) {
  std::optional<Prompt> prompt;
  if (!turn.is_waiting()) {
    prompt = menu_prompt(turn, turn.actor());
    if (!prompt || prompt->id != prompt_id) prompt = story_prompt(turn, turn.actor().id);
  } else if (turn.actor().host) {
    prompt = waiting_prompt(turn);
  }
  if (!prompt || prompt->id != prompt_id) {
    return refuse("unknown_prompt", "That question is not open any more.");
  }
  return answer_prompt(turn, *prompt, answer);
}

std::optional<Deadline> deadline(const Situation& situation) {
  if (situation.is_waiting()) return {};
  const World& world = situation.world();
  const Steering& steering = situation.state().steering;
  const std::chrono::seconds timer{steering.timer_seconds};
  const bool held_up = is_held_up(situation);
  if (steering.paused || (!held_up && steering.votes.empty())) return {};

  auto delay = timer;
  if (!held_up && (timer.count() == 0 || timer > longest_vote)) delay = longest_vote;
  if (held_up && !somebody_can_answer(situation)) delay = grace;
  if (delay.count() == 0) return {};
  const Place& place = world.party.place;
  return Deadline{fmt::format("{} {},{} {} {} {} {}", place.map, place.cell.x, place.cell.y,
                              world.minutes, world.scene ? world.scene->object : 0,
                              world.fight ? world.fight->round : 0, delay.count()),
                  delay};
}

Outcome<> time_up(Turn& turn) {
  if (turn.state().steering.paused) return refuse("paused", std::string(paused_notice));
  if (turn.world().fight) {
    play_round(turn);
  } else if (is_held_up(turn)) {
    const Field& field = *scene_field(turn);
    field.type->on_time_up(turn, field);
  } else if (!turn.state().steering.votes.empty()) {
    count_votes(turn);
  } else {
    return refuse("nothing_due", "The party is not waiting for anybody.");
  }
  return {};
}

void settle_wager(Turn& turn, bool won) {
  const Wager wager = turn.state().wager;
  if (wager.hero.empty()) return;
  turn.record(Wager{});
  const Hero* hero = turn.find_hero(wager.hero);
  if (!won || !hero) return turn.report(fmt::format("The house keeps {}'s stake.", wager.hero));
  turn.report(fmt::format("{} beats the house, and takes {} gold.", hero->name, 2 * wager.stake));
  earn(turn, *hero, 2 * wager.stake);
  turn.set(wager.victory_flag);
}

}  // namespace gasthaus::adventure
