#include <fmt/core.h>

#include "adventure/fields/common.hpp"
#include "adventure/party/heroes.hpp"
#include "adventure/story/scene.hpp"
#include "adventure/story/trade.hpp"

namespace gasthaus::adventure::fields::inn {

constexpr Property normal_to = required({"normal_to", Kind::place, "The plain room."});
constexpr Property normal_price =
    required(number("normal_price", "Its price for the whole party."));
constexpr Property good_to =
    required({"good_to", Kind::place, "The good room, which restores more."});
constexpr Property good_price = required(number("good_price", "Its price for the whole party."));
constexpr std::array<std::string_view, 4> specials{"quiet", "loud", "bedbugs", "thieves"};
constexpr Property special{.name = "special",
                           .kind = Kind::menu,
                           .help = "What else the night brings each hero.",
                           .options = specials};

// Bedbugs cost an injury point, but never the last one.
void bite(Action& action, const Hero& hero) {
  const auto bites = action.roll("bedbug_injury", {}, {"Bedbugs", hero.name});
  if (hero.injury + bites < hero.injury_limit) injure(action, hero, bites);
}

// Thieves take gold, never an item.
void rob(Action& action, const Hero& hero) {
  if (action.roll("thieves_come", {},
                  {.reason = "Thieves", .subject = hero.name, .hidden = true}) == 0)
    return;
  const auto stealth = action.roll("thieves_modifier", {}, {"A thief's stealth", hero.name});
  if (check(action, hero, Talent::sixth_sense, stealth)) {
    action.tell(
        fmt::format("{} wakes in the night, and a thief runs off empty-handed.", hero.name));
    return;
  }
  const std::int64_t purse = hero.gold;
  pay(action, hero, action.roll("thieves_take", {{"gold", purse}}, {"Stolen gold", hero.name}));
  action.tell(
      fmt::format("{} has been robbed of {} gold in the night.", hero.name, purse - hero.gold));
}

void pass_night(Action& action, const std::string& night, const Hero& hero) {
  if (night == "quiet")
    refresh(action, hero, action.roll("quiet_rest", {}, {"A quiet night", hero.name}));
  if (night == "loud")
    exhaust(action, hero, action.roll("loud_unrest", {}, {"A loud night", hero.name}));
  if (night == "bedbugs") bite(action, hero);
  if (night == "thieves") rob(action, hero);
}

void sleep(Action& action, const Field& field, const Place& room, std::string_view comfort) {
  action.teleport(room);
  action.record(InnVisited{room});
  action.pass(until(morning, action.now()));
  for (const Hero* hero : living_heroes(action)) {
    refresh(action, *hero,
            action.roll(fmt::format("{}_room_rest", comfort), {}, {"Rest", hero->name}));
    heal(action, *hero,
         action.roll(fmt::format("{}_room_healing", comfort), {}, {"Healing", hero->name}));
  }
  const std::string night = field.word(special);
  if (night == "quiet") action.report("The night is wonderfully still.");
  if (night == "loud") action.report("The din from the taproom goes on all night.");
  if (night == "bedbugs") action.report("The beds are alive with bugs.");
  for (const Hero* hero : living_heroes(action)) pass_night(action, night, *hero);
  if (able_heroes(action).empty()) come_round(action);
}

Choice room_choice(const Field& field, const Hero& hero, std::string_view comfort,
                   const Property& room, const Property& price) {
  const std::int64_t cost = field.number(price);
  return {.id = fmt::format("room:{}", comfort),
          .label = fmt::format("Take a {} room", comfort),
          .detail = "The whole party sleeps until 08:00",
          .price = cost,
          .unavailable = why_cannot_pay(hero, cost),
          .effect = simply([&, comfort, cost](Action& action) {
            pay(action, hero, cost);
            action.report(fmt::format("{} pays {} gold for a {} room.", hero.name, cost, comfort));
            sleep(action, field, *field.place(room), comfort);
          })};
}

Prompt ask(const Situation& situation, const Field& field, const Hero& hero) {
  Prompt prompt = counter_for(hero);
  prompt.choices = {room_choice(field, hero, "normal", normal_to, normal_price),
                    room_choice(field, hero, "good", good_to, good_price)};
  offer_revivals(prompt, situation, hero);
  return prompt;
}

FieldClass declaration() {
  return {.name = "inn",
          .help =
              "Lets a room until 08:00, and brings back the dead. A beaten party wakes where it "
              "last slept.",
          .properties = {normal_to, normal_price, good_to, good_price, special},
          .on_talk = hold_scene,
          .prompt = ask};
}

}  // namespace gasthaus::adventure::fields::inn
