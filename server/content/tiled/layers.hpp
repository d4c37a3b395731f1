#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "adventure/model/geometry.hpp"
#include "content/tiled/resources.hpp"

namespace gasthaus::content::tiled {

// How a layer is drawn and walked on, with what it inherits from its groups.
struct LayerStyle {
  bool visible = true;
  bool overhead = false;
  double opacity = 1;
  Point offset;
  Colour tint = white;
  std::optional<bool> wall;   // Whether all on it is a wall, or nothing. Else each says for itself.
  bool called_walls = false;  // See WallName::wall.
  bool only_marks = false;    // A collision layer, which is not drawn.

  bool drawn() const { return visible && !only_marks; }
};

// A rectangle of a tile layer. A layer of a finite map has just one.
struct TileBlock {
  adventure::Rect cells;
  std::vector<std::uint32_t> gids;
};

struct SourceLayer {
  Element element;  // A `layer`, `objectgroup` or `imagelayer`.
  LayerStyle style;
  std::vector<TileBlock> chunks;
};

// A map's layers from the ground up, without their groups. `bounds` is that of a finite map.
// Nothing if any cells could not be read, since it is then unknown where the ground is.
std::optional<std::vector<SourceLayer>> read_layers(const Element& map,
                                                    const adventure::Rect& bounds,
                                                    Resources& resources);

// The smallest rectangle around all tiles. Empty if there are none.
adventure::Rect painted_bounds(const std::vector<SourceLayer>& layers);

// Calls visit(cell, gid) for each cell that is not empty.
void for_each_tile(const SourceLayer& layer, auto visit) {
  for (const auto& [cells, gids] : layer.chunks) {
    auto gid = gids.begin();
    for (int y = cells.y; y < cells.y + cells.height; ++y) {
      for (int x = cells.x; x < cells.x + cells.width; ++x, ++gid) {
        if (!is_empty_gid(*gid)) visit(adventure::Cell{x, y}, *gid);
      }
    }
  }
}

}  // namespace gasthaus::content::tiled
