#include <fmt/core.h>

#include <algorithm>

#include "adventure/fields/common.hpp"
#include "adventure/heroes.hpp"
#include "adventure/scene.hpp"

namespace gasthaus::adventure::fields::trap {

constexpr std::array<std::string_view, 2> kinds{"stun", "injury"};
constexpr Property kind{.name = "kind",
                        .kind = Kind::menu,
                        .help = "Whether it exhausts or injures.",
                        .required = true,
                        .options = kinds};
constexpr Property least =
    required(not_above("max", number("min", "The least that each hero suffers.")));
constexpr Property most = required(within(0, largest_range, number("max", "The most.")));
constexpr Property flag = latch("flag", "Armed while this is clear. Without one it always is.");
constexpr Property disarm_modifier =
    modifier("disarm_modifier", "For disarming. Above 0 is harder.");
constexpr Property disarm_xp = number("disarm_xp", "Experience for the hero who disarms it.");

void spring(Turn& turn, const Field& field) {
  turn.tell("A trap springs!");
  const bool stuns = field.word(kind) == "stun";
  for (const Hero* hero : living_heroes(turn)) {
    const auto harm = turn.roll(
        "range", {{"min", field.number(least)}, {"max", field.number(most)}}, {"Trap", hero->name});
    turn.report(
        fmt::format("{} suffers {} {}.", hero->name, harm, stuns ? "exhaustion" : "injury"));
    (stuns ? exhaust : injure)(turn, *hero, harm);
  }
  if (able_heroes(turn).empty()) wake_beaten(turn);
}

void enter(Turn& turn, const Field& field, const Visit& visit) {
  if (turn.is_set(field.word(flag))) return;
  const bool noticed =
      anybody_notices(turn, field.number(detect_modifier), field.number(detect_xp));
  turn.set(field.word(flag));
  if (!noticed) return spring(turn, field);
  turn.tell("Stop! There is a trap here.");
  hold_scene(turn, field, visit);
}

void disarm(Turn& turn, const Field& field, const Hero& hero) {
  if (check(turn, hero, Talent::disarm, field.number(disarm_modifier))) {
    turn.tell(fmt::format("{} disarms the trap.", hero.name));
    gain_experience(turn, hero, field.number(disarm_xp));
  } else {
    spring(turn, field);
  }
  finish_scene(turn);
}

const Hero& deftest(const Situation& situation) {
  return *std::ranges::max(able_heroes(situation), {}, [&](const Hero* hero) {
    return talent_of(situation, *hero, Talent::disarm);
  });
}

Prompt ask(const Situation& situation, const Field& field, const Hero& hero) {
  return {.title = "A trap",
          .text = fmt::format("One of you may try to disarm it. If nobody does, {} will.",
                              deftest(situation).name),
          .choices = {{.id = "disarm",
                       .label = fmt::format("Let {} disarm it", hero.name),
                       .odds = odds_of_check(situation, hero, Talent::disarm,
                                             field.number(disarm_modifier)),
                       .unavailable = why_unable(hero),
                       .effect = simply([&](Turn& turn) { disarm(turn, field, hero); })}},
          .default_choice = "disarm"};
}

void time_up(Turn& turn, const Field& field) { disarm(turn, field, deftest(turn)); }

Earning earning(const Field& field) {
  return {field.number(detect_xp) + field.number(disarm_xp) > 0, field.word(flag)};
}

FieldClass declaration() {
  return {.name = "trap",
          .help =
              "If a hero's sixth sense notices it, one hero may try to disarm it. Unnoticed or "
              "bungled, it harms everybody.",
          .properties = {kind, least, most, flag, detect_modifier, disarm_modifier, detect_xp,
                         disarm_xp},
          .on_enter = enter,
          .prompt = ask,
          .on_time_up = time_up,
          .earning = earning};
}

}  // namespace gasthaus::adventure::fields::trap
