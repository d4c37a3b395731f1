#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/model/adventure.hpp"

namespace gasthaus::adventure::prover {

// Counts through the cells of all maps.
using CellId = int;
inline constexpr CellId no_cell = -1;

// Numbers the cells, and knows which of them are alike to a party that enters them.
class CellIndex {
 public:
  static constexpr int wall = -1;

  explicit CellIndex(const Adventure& adventure);

  CellId size() const { return static_cast<CellId>(kinds_.size()); }
  CellId id_of(const Place& place) const;
  Place place_of(CellId cell) const;
  int maps() const { return static_cast<int>(ranges_.size()); }
  int map_of(CellId cell) const { return static_cast<int>(&range_of(cell) - ranges_.data()); }
  CellId beside(CellId cell, Direction direction) const;

  // Cells of one kind have the same fields. One that can change is a kind by itself.
  int kind_of(CellId cell) const { return cell == no_cell ? wall : kinds_[cell]; }

  // Whether a field can make it solid though it is drawn free, or the reverse, and with which tile.
  bool can_change(CellId cell) const { return other_tiles_.contains(cell); }
  const std::string& other_tile(CellId cell) const { return other_tiles_.at(cell); }

 private:
  struct MapRange {
    const Map* map = nullptr;
    CellId first = 0;
  };

  const MapRange& range_of(CellId cell) const;
  void note_changes(const Map& map, const Field& field);

  std::vector<MapRange> ranges_;  // By name.
  std::vector<int> kinds_;
  std::map<CellId, std::string> other_tiles_;
};

std::vector<Cell> cells_of(const Area& area);

}  // namespace gasthaus::adventure::prover
