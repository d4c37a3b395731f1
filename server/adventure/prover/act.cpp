#include "adventure/prover/act.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/items.hpp"
#include "adventure/players.hpp"
#include "adventure/questions.hpp"
#include "adventure/travel.hpp"

namespace gasthaus::adventure::prover {
namespace {

std::optional<std::string> answer_with(Turn& turn, Answer answer) {
  const auto prompt = story_prompt(turn, only_seat);
  if (!prompt) return {};
  const auto choice = std::ranges::find(prompt->choices, answer.choice, &Choice::id);
  if (choice == prompt->choices.end()) return {};
  if (choice->amount) answer.amount = choice->amount->min;
  if (!answer_prompt(turn, *prompt, answer)) return {};
  if (choice->wants_text) return "say " + answer.text;
  if (answer.amount) return fmt::format("choose {} {}", answer.choice, *answer.amount);
  return "choose " + answer.choice;
}

// The line holds several, as it goes through the pack's menu.
std::optional<std::string> use_up(Turn& turn, const Item& item) {
  const Hero& user = *acting_hero(turn, only_seat);
  const auto target =
      std::ranges::find_if(turn.heroes(), [&](const Hero& hero) { return would_help(item, hero); });
  if (count_of(user, item.id) == 0 || target == turn.heroes().end()) return {};
  use_on(turn, user, item, *target);
  return fmt::format("open pack\nchoose item:{}\nchoose use:{}\nchoose leave", item.id,
                     target->name);
}

}  // namespace

std::optional<std::string> perform(Turn& turn, const Act& act) {
  switch (act.verb) {
    case Act::Verb::step:
      if (!check_move(turn, {act.direction})) return {};
      make_move(turn, {act.direction}, moving_hero(turn, only_seat));
      return name_of(*act.direction);
    case Act::Verb::talk:
      if (!talk(turn, act.direction)) return {};
      return act.direction ? "talk " + name_of(*act.direction) : "talk";
    case Act::Verb::choose:
      return answer_with(turn, {.choice = act.what});
    case Act::Verb::say:
      return answer_with(turn, {.choice = "say", .text = act.what});
    case Act::Verb::use_up:
      break;
  }
  return use_up(turn, turn.item(act.what));
}

Names open_choices(const Situation& situation) {
  Names ids;
  const auto prompt = story_prompt(situation, only_seat);
  if (!prompt) return ids;
  for (const Choice& choice : prompt->choices) {
    if (choice.unavailable.empty() && !choice.wants_text && !choice.id.starts_with("as:"))
      ids.push_back(choice.id);
  }
  return ids;
}

std::optional<Act> pick_choice(const Names& choices, Branches& branches) {
  if (choices.empty()) return {};
  return Act{.verb = Act::Verb::choose,
             .what = choices[branches.pick(static_cast<int>(choices.size()))]};
}

}  // namespace gasthaus::adventure::prover
