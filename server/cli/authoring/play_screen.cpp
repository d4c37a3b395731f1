#include "cli/authoring/play_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "adventure/model/field_class.hpp"
#include "adventure/state/fact.hpp"

namespace gasthaus::cli {
namespace {

// Of the fields, only those to talk to show: the other clients draw people and counters there.
char cell_symbol(const adventure::Situation& situation, adventure::Cell cell) {
  const adventure::Map& map = situation.map();
  const adventure::Place place{map.name, cell};
  if (place == situation.world().party.place) return '@';
  if (!map.bounds.contains(cell) || !is_explored(situation.world(), place)) return ' ';
  if (std::ranges::any_of(map.fields.at(cell),
                          [](const auto* field) { return field->type->on_talk != nullptr; })) {
    return '&';
  }
  return situation.is_solid(place) ? '#' : '.';
}

std::string draw_hero(const adventure::Situation& situation, const adventure::Hero& hero) {
  std::string line =
      fmt::format("{}: level {}, {} gold, {} experience, exhaustion {}/{}, injury {}/{}", hero.name,
                  hero.level, hero.gold, hero.experience, hero.exhaustion, hero.exhaustion_limit,
                  hero.injury, hero.injury_limit);
  if (!hero.able()) line += hero.alive() ? ", knocked out" : ", dead";
  adventure::Names things;
  for (const adventure::Belonging& belonging : hero.pack) {
    things.push_back(situation.item(belonging.item).name);
    if (belonging.count > 1) things.back() += fmt::format(" ({})", belonging.count);
  }
  return things.empty() ? line + "\n" : fmt::format("{}; {}\n", line, fmt::join(things, ", "));
}

std::string draw_choice(const adventure::Choice& choice) {
  adventure::Names notes;
  if (choice.price) notes.push_back(fmt::format("{} gold", *choice.price));
  if (choice.odds) notes.push_back(fmt::format("{:.0f}%", 100 * *choice.odds));
  if (choice.amount)
    notes.push_back(fmt::format("{} to {}", choice.amount->min, choice.amount->max));
  if (!choice.detail.empty()) notes.push_back(choice.detail);
  if (!choice.unavailable.empty()) notes = {choice.unavailable};
  const std::string line = fmt::format("{} [{}]", choice.label, choice.id);
  return notes.empty() ? line : fmt::format("{}  {}", line, fmt::join(notes, " · "));
}

}  // namespace

std::string draw_surroundings(const adventure::Situation& situation) {
  constexpr int across = 13;
  constexpr int down = 6;
  const adventure::Cell party = situation.world().party.place.cell;
  std::string picture;
  for (int y = party.y - down; y <= party.y + down; ++y) {
    std::string row;
    for (int x = party.x - across; x <= party.x + across; ++x)
      row += {' ', cell_symbol(situation, {x, y})};
    row.erase(row.find_last_not_of(' ') + 1);
    if (!row.empty()) picture += row + "\n";
  }
  return picture;
}

std::string draw_party(const adventure::Situation& situation) {
  const adventure::World& world = situation.world();
  const adventure::Place& place = world.party.place;
  std::string text = fmt::format("{} ({}:{},{}), day {}, {}{}\n", situation.map().title, place.map,
                                 place.cell.x, place.cell.y, adventure::day_of(world.minutes),
                                 adventure::time_of_day(world.minutes), world.won ? ", won" : "");
  for (const adventure::Hero& hero : world.heroes) text += draw_hero(situation, hero);
  if (!world.fight) return text;
  for (const adventure::Foe& foe : world.fight->foes) {
    if (foe.fighting())
      text += fmt::format("Against {}: {}/{} health\n", foe.name, foe.health, foe.max_health);
  }
  return text;
}

std::string draw_prompt(const adventure::Prompt& prompt) {
  std::string text = fmt::format("== {} ==\n", prompt.title);
  if (!prompt.text.empty()) text += prompt.text + "\n";
  std::string heading;
  int number = 0;
  for (const adventure::Choice& choice : prompt.choices) {
    if (choice.heading != heading) text += choice.heading + "\n";
    heading = choice.heading;
    text += fmt::format("{:>3}. {}\n", ++number, draw_choice(choice));
  }
  return text;
}

}  // namespace gasthaus::cli
