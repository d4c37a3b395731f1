#include "content/atlas/passages.hpp"

#include <algorithm>
#include <cstdlib>

#include "adventure/model/field_class.hpp"

namespace gasthaus::content::atlas {
namespace {

using adventure::Place;

constexpr int nearby_cells = 3;
constexpr std::size_t max_passages = 2000;

bool is_nearby(const Place& one, const Place& other) {
  return std::abs(one.cell.x - other.cell.x) <= nearby_cells &&
         std::abs(one.cell.y - other.cell.y) <= nearby_cells && one.map == other.map;
}

std::vector<Place> destinations_of(const adventure::Field& field,
                                   const adventure::Adventure& adventure) {
  std::vector<Place> places;
  for (const adventure::Property& property : field.type->properties) {
    if (property.kind == adventure::Kind::place && field.place(property) != nullptr) {
      places.push_back(*field.place(property));
    }
    if (property.kind != adventure::Kind::conversation) continue;
    const auto conversation = adventure.conversations.find(field.word(property));
    if (conversation == adventure.conversations.end()) continue;
    for (const adventure::Topic& topic : conversation->second.topics) {
      if (topic.effects.to) places.push_back(*topic.effects.to);
      if (topic.failure.to) places.push_back(*topic.failure.to);
    }
  }
  return places;
}

void add_passage(const Passage& added, std::vector<Passage>& passages) {
  for (Passage& known : passages) {
    if (is_nearby(known.from, added.from) && is_nearby(known.to, added.to)) {
      if (!known.two_way) known.conditional = known.conditional && added.conditional;
      return;
    }
    if (is_nearby(known.from, added.to) && is_nearby(known.to, added.from)) {
      known = {known.from, added.from, true, known.conditional || added.conditional};
      return;
    }
  }
  passages.push_back(added);
}

}  // namespace

std::vector<Passage> passages_of(const adventure::Adventure& adventure) {
  std::vector<Passage> passages;
  for (const auto& [name, map] : adventure.maps) {
    for (const adventure::Field& field : map.fields.all()) {
      for (const Place& to : destinations_of(field, adventure)) {
        // A map that is checked by itself leads to maps that are not there.
        if (!adventure.maps.contains(to.map) || passages.size() == max_passages) continue;
        const Place from{name, middle_of(field.area)};
        add_passage({from, to, false, field.type->name != "teleport"}, passages);
      }
    }
  }
  return passages;
}

}  // namespace gasthaus::content::atlas
