#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "adventure/state/action.hpp"
#include "adventure/state/prompt.hpp"

// All that the game is waiting for, and what happens if it waits in vain.
namespace gasthaus::adventure {

// What the fight or the scene asks of the seat.
std::optional<Prompt> story_prompt(const Situation& situation, SeatId seat);

// The actor's answer to one of their prompts.
Outcome<> answer_question(Action& action, std::string_view prompt_id, const Answer& answer);

struct Deadline {
  std::string key;  // Differs from that of the one before.
  std::chrono::milliseconds delay{0};
};

// When time_up() is due. Nothing if the party is not waiting for anybody, or has all the time.
std::optional<Deadline> deadline(const Situation& situation);

// Takes the defaults: plays the round, answers the prompt that holds the party up, or counts the
// votes.
Outcome<> time_up(Action& action);

// The game at the billiard table is over.
void settle_wager(Action& action, bool won);

}  // namespace gasthaus::adventure
