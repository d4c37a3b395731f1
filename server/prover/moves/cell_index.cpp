#include "prover/moves/cell_index.hpp"

#include <algorithm>

#include "adventure/model/field_class.hpp"

namespace gasthaus::adventure::prover {
namespace {

Cell cell_at(const Rect& bounds, int index) {
  return {bounds.x + index % bounds.width, bounds.y + index / bounds.width};
}

}  // namespace

CellIndex::CellIndex(const Adventure& adventure) {
  for (const auto& [name, map] : adventure.maps) {
    ranges_.push_back({&map, size()});
    kinds_.resize(kinds_.size() + static_cast<std::size_t>(map.bounds.width) * map.bounds.height);
  }
  std::map<std::pair<std::vector<const Field*>, CellId>, int> known;
  for (const auto& [map, first] : ranges_) {
    for (const Field& field : map->fields.all()) note_changes(*map, field);
    for (int index = 0; index < map->bounds.width * map->bounds.height; ++index) {
      const Cell cell = cell_at(map->bounds, index);
      const CellId id = first + index;
      if (map->is_solid(cell) && !can_change(id)) {
        kinds_[id] = wall;
        continue;
      }
      const auto kind = std::pair(map->fields.at(cell), can_change(id) ? id : no_cell);
      kinds_[id] = known.try_emplace(kind, known.size()).first->second;
    }
  }
}

// A field's tiles go to the cells that it names, or else to its own.
void CellIndex::note_changes(const Map& map, const Field& field) {
  Names tiles;
  std::vector<Cell> targets;
  for (const Property& property : field.type->properties) {
    if (!field.has(property)) continue;
    if (property.kind == Kind::tile) tiles.push_back(field.word(property));
    if (property.kind == Kind::cell) targets.push_back(field.place(property)->cell);
  }
  for (const std::string& tile : tiles) {
    const bool solid = map.tiles[map.named_tiles.at(tile) - 1].solid;
    for (const Cell cell : targets.empty() ? cells_of(field.area) : targets) {
      if (map.bounds.contains(cell) && map.is_solid(cell) != solid)
        other_tiles_.emplace(id_of({map.name, cell}), tile);
    }
  }
}

const CellIndex::MapRange& CellIndex::range_of(CellId cell) const {
  return *std::prev(std::ranges::upper_bound(ranges_, cell, {}, &MapRange::first));
}

CellId CellIndex::id_of(const Place& place) const {
  const MapRange& range = *std::ranges::lower_bound(
      ranges_, place.map, {},
      [](const MapRange& one) -> const std::string& { return one.map->name; });
  const Rect& bounds = range.map->bounds;
  if (!bounds.contains(place.cell)) return no_cell;
  return range.first + static_cast<CellId>(bounds.index_of(place.cell));
}

Place CellIndex::place_of(CellId cell) const {
  const MapRange& range = range_of(cell);
  return {range.map->name, cell_at(range.map->bounds, cell - range.first)};
}

CellId CellIndex::beside(CellId cell, Direction direction) const {
  const MapRange& range = range_of(cell);
  const Rect& bounds = range.map->bounds;
  const Cell next = neighbour(cell_at(bounds, cell - range.first), direction);
  return bounds.contains(next) ? range.first + static_cast<CellId>(bounds.index_of(next)) : no_cell;
}

std::vector<Cell> cells_of(const Area& area) {
  std::vector<Cell> cells;
  for (int index = 0; index < area.bounds.width * area.bounds.height; ++index) {
    const Cell cell = cell_at(area.bounds, index);
    if (area.contains(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace gasthaus::adventure::prover
