#include "billiards/matches/requests.hpp"

#include <fmt/core.h>

#include "billiards/matches/play.hpp"
#include "billiards/matches/prompt.hpp"
#include "billiards/referees/referee.hpp"

namespace gasthaus::billiards::requests {
namespace {

// How many steps lead back to before the last shot that a person played. 0 if there is none.
std::size_t steps_to_undo(std::span<const State> steps) {
  for (std::size_t back = 1; back <= steps.size(); ++back) {
    if (steps[steps.size() - back].match->player().seat != house_seat) return back;
  }
  return 0;
}

void grant(Turn& turn) {
  State& state = turn.state;
  const Request::Kind kind = state.request->kind;
  state.request.reset();
  if (kind == Request::Kind::call_off) return play::call_off(turn);

  turn.forgets = steps_to_undo(turn.undo_steps);
  const State& earlier = turn.undo_steps[turn.undo_steps.size() - turn.forgets];
  state.balls = earlier.balls;
  state.match = earlier.match;
  turn.say(fmt::format("{}'s shot is taken back.", state.match->player().name));
}

}  // namespace

Outcome<> ask(Turn& turn, Request::Kind kind) {
  State& state = turn.state;
  const int own_side = state.match->side_of(turn.context.actor.id);
  if (state.request) return refuse("request_open", "Another request is waiting for its answer.");
  if (kind == Request::Kind::undo && own_side < 0) {
    return refuse("not_playing", "Only the game's players can ask to take a shot back.");
  }
  if (kind == Request::Kind::undo && steps_to_undo(turn.undo_steps) == 0) {
    return refuse("button_unavailable", "There is no shot to take back.");
  }

  state.request = {kind, turn.context.actor.id};
  for (const Side& side : state.match->sides) {
    for (const Player& player : side.players) {
      if (player.seat != house_seat && !side.has(turn.context.actor.id)) {
        state.request->awaited.push_back(player.seat);
      }
    }
  }
  if (state.request->awaited.empty()) grant(turn);
  return {};
}

std::string question_before_calling_off(const State& state) {
  return fmt::format("Call off this game of {}, and lose {} for good?",
                     referee_of(*state.match).title,
                     state.wager == Wager::playing ? "the stake" : "its position and score");
}

v1::Prompt prompt(const State& state, std::span<const Seat> seats) {
  const Request& request = *state.request;
  const std::string name = seat_name(seats, request.by);
  // Silence keeps a shot, but frees a table that nobody is playing at.
  v1::Prompt prompt =
      request.kind == Request::Kind::undo
          ? table_prompt(prompt_id, "Take the last shot back?", name + " asks to undo it.",
                         request.awaited, {"refuse", 30})
          : table_prompt(prompt_id, "Call the game off?",
                         name + " asks to end it without a winner.", request.awaited,
                         {"agree", 90});
  v1::Choice& agree = offer(prompt, {}, "agree", "Agree");
  if (request.kind == Request::Kind::call_off)
    agree.set_confirm(question_before_calling_off(state));
  offer(prompt, {}, "refuse", "Refuse");
  return prompt;
}

void answer(Turn& turn, std::string_view choice) {
  State& state = turn.state;
  if (choice != "agree") {
    turn.say(state.request->kind == Request::Kind::undo ? "The shot stands." : "The game goes on.");
    state.request.reset();
    return;
  }
  // One player speaks for a side, and the timer for all.
  const SeatId actor = turn.context.actor.id;
  std::erase_if(state.request->awaited, [&](SeatId seat) {
    return actor == house_seat || state.match->side_of(seat) == state.match->side_of(actor);
  });
  if (state.request->awaited.empty()) grant(turn);
}

}  // namespace gasthaus::billiards::requests
