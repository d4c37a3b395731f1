#pragma once

#include <array>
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

// Numbered as in v1::Direction.
enum class Direction { north = 1, east, south, west };

inline constexpr std::array directions{Direction::north, Direction::east, Direction::south,
                                       Direction::west};

// As a script writes it: "north".
std::string name_of(Direction direction);

constexpr Cell neighbour(Cell cell, Direction direction) {
  return {cell.x + (direction == Direction::east) - (direction == Direction::west),
          cell.y + (direction == Direction::south) - (direction == Direction::north)};
}

// Maps are explored in square patches, whose corners are at multiples of their size.
inline constexpr int patch_size = 8;

constexpr Cell patch_of(Cell cell) { return {cell.x & -patch_size, cell.y & -patch_size}; }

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

// The covered cell that is nearest to the middle: where a marker points.
Cell middle_of(const Area& area);

}  // namespace gasthaus::adventure
