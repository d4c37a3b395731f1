#include "adventure/model/geometry.hpp"

#include <cstdlib>
#include <optional>
#include <utility>

namespace gasthaus::adventure {

std::string name_of(Direction direction) {
  constexpr std::array names{"north", "east", "south", "west"};
  return names.at(std::to_underlying(direction) - 1);
}

Cell middle_of(const Area& area) {
  const Rect& bounds = area.bounds;
  const auto distance = [&](Cell cell) {
    return std::abs(2 * (cell.x - bounds.x) + 1 - bounds.width) +
           std::abs(2 * (cell.y - bounds.y) + 1 - bounds.height);
  };
  std::optional<Cell> best;
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      if (area.contains({x, y}) && (!best || distance({x, y}) < distance(*best))) best = {x, y};
    }
  }
  return best.value_or(Cell{bounds.x, bounds.y});
}

}  // namespace gasthaus::adventure
