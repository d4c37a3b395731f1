#pragma once

#include <span>

#include "content/atlas/passages.hpp"

// Where each map goes on the sheet. All measures are the drawing's pixels.
namespace gasthaus::content::atlas {

struct Spot {
  double x = 0;
  double y = 0;
};

// A map's picture in a frame, under its title.
struct MapCard {
  static constexpr double padding = 10;
  static constexpr double heading = 54;

  const adventure::Map* map = nullptr;
  Spot cell_size;
  Spot size;
  Spot corner;
  int column = -1;

  Spot picture_size() const {
    return {cell_size.x * map->bounds.width, cell_size.y * map->bounds.height};
  }
  // `x` and `y` count cells, as the map does.
  Spot at(double x, double y) const {
    return {corner.x + (size.x - picture_size().x) / 2 + (x - map->bounds.x) * cell_size.x,
            corner.y + heading + (y - map->bounds.y) * cell_size.y};
  }
  Spot middle_of(adventure::Cell cell) const { return at(cell.x + 0.5, cell.y + 0.5); }
};

struct Layout {
  adventure::ByName<MapCard> cards;
  std::vector<double> column_ends;  // Their right edges.
  Spot size;
};

// In columns by how many maps lie between each and the start, so that a passage stays within a
// column or leads to the next. Maps that nothing links to the start come last.
Layout lay_out(const adventure::Adventure& adventure, std::span<const Passage> passages);

}  // namespace gasthaus::content::atlas
