#include <fmt/core.h>

#include "adventure/fields/common.hpp"
#include "adventure/fight/fight.hpp"
#include "adventure/heroes.hpp"
#include "adventure/scene.hpp"
#include "adventure/topics.hpp"

namespace gasthaus::adventure::fields::conversation {

constexpr Property script =
    required({"conversation", Kind::conversation, "A file in `conversations/`, without `.toml`."});
constexpr Property theft_flag =
    latch("theft_flag", "Offers one try at pickpocketing, which sets it.");
constexpr Property theft_modifier = modifier("theft_modifier", "For that try. Above 0 is harder.");
constexpr Property theft_gold = number("theft_gold", "Gold for a thief who succeeds.");
constexpr Property theft_xp = number("theft_xp", "Experience for the same.");
constexpr Property theft_enemy{"theft_enemy", Kind::enemy, "Who attacks if the thief is caught."};
constexpr Property theft_count =
    within(-most_foes, most_foes, number("theft_count", "How many, as in an ambush.", 1));

const Conversation& conversation_of(const Situation& situation, const Field& field) {
  return situation.adventure().conversations.at(field.word(script));
}

void greet(Turn& turn, const Field& field, const Visit& visit) {
  const Conversation& partner = conversation_of(turn, field);
  hold_scene(turn, field, visit);
  say_in_scene(turn, partner.greeting, partner.name);
}

void steal(Turn& turn, const Field& field, const Hero& thief) {
  turn.set(field.word(theft_flag));
  if (check(turn, thief, Talent::pickpocket, field.number(theft_modifier))) {
    turn.tell(
        fmt::format("{} lifts {} gold, and nobody notices.", thief.name, field.number(theft_gold)));
    earn(turn, thief, field.number(theft_gold));
    gain_experience(turn, thief, field.number(theft_xp));
    return;
  }
  turn.tell(fmt::format("{} is caught in the act!", thief.name));
  const auto foes = muster(turn, {{field.word(theft_enemy), field.number(theft_count)}});
  if (!foes.empty()) begin_fight(turn, foes, "");
}

Prompt ask(const Situation& situation, const Field& field, const Hero& hero) {
  Prompt prompt = topics_prompt(situation, conversation_of(situation, field), hero);
  if (!field.has(theft_flag)) return prompt;
  Choice theft{.id = "steal",
               .label = "Pick their pocket",
               .unavailable = why_unable(hero),
               .effect = simply([&](Turn& turn) { steal(turn, field, hero); })};
  if (situation.is_set(field.word(theft_flag))) {
    theft.unavailable = "That has been tried already.";
  } else {
    theft.odds = odds_of_check(situation, hero, Talent::pickpocket, field.number(theft_modifier));
  }
  prompt.choices.push_back(std::move(theft));
  return prompt;
}

Earning earning(const Field& field) {
  return {field.has(theft_flag) && field.number(theft_xp) > 0, field.word(theft_flag)};
}

FieldClass declaration() {
  return {.name = "conversation",
          .help = "Somebody with something to say, and perhaps a pocket to pick.",
          .properties = {script, theft_flag, theft_modifier, theft_gold, theft_xp, theft_enemy,
                         theft_count},
          .on_talk = greet,
          .prompt = ask,
          .earning = earning};
}

}  // namespace gasthaus::adventure::fields::conversation
