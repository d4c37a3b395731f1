#include "tests/simulated_party/way.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "adventure/model/field_class.hpp"

namespace gasthaus::tests {
namespace {

using namespace adventure;

// Where the party is after a step onto the place. Nothing if it can or should not go there.
std::optional<Place> landing(const Situation& situation, const Place& place) {
  if (situation.is_solid(place)) return {};
  for (const Field* field : situation.adventure().maps.at(place.map).fields.at(place.cell)) {
    const FieldClass& type = *field->type;
    if (type.name == "toggle_flags" || (type.bars && !type.bars(situation, *field).empty()))
      return {};
    const Place* beyond = type.name == "teleport" ? field->place({"to"}) : nullptr;
    if (type.name == "conditional_teleport") {
      beyond =
          field->place({situation.is_set(field->word({"flag"})) ? "to_if_set" : "to_if_clear"});
    }
    if (beyond) return *beyond;
  }
  return place;
}

struct Reached {
  Stride stride;
  std::size_t from = 0;
};

std::vector<Stride> strides_to(const std::vector<Reached>& reached, const Reached& last) {
  std::vector<Stride> way{last.stride};
  for (std::size_t at = last.from; at != 0; at = reached[at].from)
    way.push_back(reached[at].stride);
  std::ranges::reverse(way);
  return way;
}

}  // namespace

Destination destination(const Adventure& adventure, std::string_view written) {
  const std::size_t colon = written.find(':');
  if (const auto map = adventure.maps.find(written.substr(0, colon)); map != adventure.maps.end()) {
    for (const Field& field : map->second.fields.all()) {
      if (field.name == written.substr(colon + 1)) return {map->first, &field};
    }
  }
  throw std::runtime_error(fmt::format("There is no field '{}'.", written));
}

std::optional<std::vector<Stride>> find_way(const Situation& situation, const Destination& goal) {
  std::map<std::string, std::vector<bool>> tried;
  std::vector<Reached> reached{{{Direction::south, situation.world().party.place}}};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    const Place here = reached[at].stride.lands_on;
    const Rect& bounds = situation.adventure().maps.at(here.map).bounds;
    std::vector<bool>& cells = tried[here.map];
    cells.resize(static_cast<std::size_t>(bounds.width) * bounds.height);
    for (const Direction direction : directions) {
      const Cell next = neighbour(here.cell, direction);
      if (!bounds.contains(next) || cells[bounds.index_of(next)]) continue;
      cells[bounds.index_of(next)] = true;
      if (here.map == goal.map && goal.field->area.contains(next)) {
        return strides_to(reached, {{direction, {here.map, next}}, at});
      }
      if (const auto place = landing(situation, {here.map, next})) {
        reached.push_back({{direction, *place}, at});
      }
    }
  }
  return {};
}

}  // namespace gasthaus::tests
