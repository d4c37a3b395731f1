#pragma once

#include <compare>
#include <string>
#include <vector>

namespace gasthaus::adventure {

// In Tiled's tile coordinates, which an infinite map may make negative.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
  // Row by row.
  std::strong_ordering operator<=>(const Cell& other) const {
    return y != other.y ? y <=> other.y : x <=> other.x;
  }
};

struct Place {
  std::string map;
  Cell cell;

  auto operator<=>(const Place&) const = default;
};

// A rectangle of cells.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool contains(Cell cell) const {
    return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
  }
  // Counting row by row. The cell must be inside.
  std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y - y) * width + (cell.x - x);
  }
};

// The cells that an object overlaps.
struct Area {
  Rect bounds;
  std::vector<bool> mask;  // Row by row within the bounds. Empty if all are covered.

  bool contains(Cell cell) const {
    return bounds.contains(cell) && (mask.empty() || mask[bounds.index_of(cell)]);
  }
};

}  // namespace gasthaus::adventure
