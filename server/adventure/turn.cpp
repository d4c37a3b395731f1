#include "adventure/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gasthaus::adventure {

void Turn::record(const Fact& fact) {
  apply_fact(changing_, fact);
  witness_.note(fact, *this);
}

void Turn::tell(const std::string& text, const std::string& speaker) {
  if (text.empty()) return;
  record(Told{.text = text, .speaker = speaker});
  const bool known = std::ranges::any_of(world().journal, [&](const JournalEntry& entry) {
    return entry.text == text && entry.speaker == speaker;
  });
  if (!known) record(JournalEntry{text, speaker, now(), map().title});
}

void Turn::report(std::string text) { record(Told{.text = std::move(text), .aside = true}); }

void Turn::whisper(std::string text) {
  record(Told{.text = std::move(text), .aside = true, .only_to = actor_.id});
}

void Turn::set(const Names& flags) {
  for (const std::string& flag : flags) set(flag);
}

void Turn::clear(const Names& flags) {
  for (const std::string& flag : flags) clear(flag);
}

void Turn::change_flag(const std::string& flag, bool on) {
  if (!flag.empty() && is_set(flag) != on) record(FlagChanged{flag, on});
}

void Turn::pass(Minutes span) {
  if (span > 0) record(TimePassed{now() + span});
}

void Turn::change_tile(Cell cell, const std::string& tile) {
  const Place place{map().name, cell};
  const auto before = world().changed_tiles.find(place);
  const bool same = before != world().changed_tiles.end() && before->second == tile;
  if (!tile.empty() && !same) record(TileChanged{place, tile});
}

void Turn::arrive(const Party& party) {
  const Place& place = party.place;
  auto patches = new_patches(world(), adventure().maps.at(place.map), place.cell);
  if (!patches.empty()) record(Explored{place.map, std::move(patches)});
  if (party != world().party) record(party);
}

void Turn::teleport(const Place& place) {
  teleported_ = true;
  drop_votes();
  if (world().scene) record(SceneChanged{});
  arrive({place, world().party.facing});
}

void Turn::drop_votes() {
  Steering steering = state().steering;
  if (steering.votes.empty()) return;
  steering.votes.clear();
  record(steering);
}

std::int64_t Turn::roll(std::string_view formula, Inputs inputs, const Purpose& purpose) {
  return roll(formula_named(adventure(), formula), inputs, purpose);
}

std::int64_t Turn::roll(const dice::Formula& formula, Inputs inputs, const Purpose& purpose) {
  if (const auto certain = evaluate(formula, inputs)) return *certain;
  const auto total = witness_.roll(formula, inputs, purpose);
  if (!total) {
    report(fmt::format("A formula of this adventure fails, and counts as 0: {}", total.error()));
  }
  return total.value_or(0);
}

std::vector<Cell> new_patches(const World& world, const Map& map, Cell from) {
  const Rect& bounds = map.bounds;
  const Cell first =
      patch_of({std::max(from.x - map.sight, bounds.x), std::max(from.y - map.sight, bounds.y)});
  const Cell last{std::min(from.x + map.sight, bounds.x + bounds.width - 1),
                  std::min(from.y + map.sight, bounds.y + bounds.height - 1)};
  const auto known = world.explored.find(map.name);
  std::vector<Cell> patches;
  for (int y = first.y; y <= last.y; y += patch_size) {
    for (int x = first.x; x <= last.x; x += patch_size) {
      if (known == world.explored.end() || !known->second.contains({x, y}))
        patches.push_back({x, y});
    }
  }
  return patches;
}

}  // namespace gasthaus::adventure
