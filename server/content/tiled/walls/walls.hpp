#pragma once

#include <cstdint>
#include <vector>

#include "adventure/model/map.hpp"
#include "content/tiled/layers.hpp"
#include "content/tiled/object.hpp"

namespace gasthaus::content::tiled {

// Makes the cells of one map solid, by what its tiles, objects and layers say.
class Walls {
 public:
  // The map must have its bounds.
  Walls(adventure::Map& map, Resources& resources);

  // The cells that a tile blocks on this layer, counted from its own.
  std::vector<adventure::Cell> reach_of(TileRef tile, std::uint32_t mirroring,
                                        const SourceLayer& layer);
  // For a tile at `cell`.
  void add(const std::vector<adventure::Cell>& reach, adventure::Cell cell,
           const SourceLayer& layer);
  // The object must have its area. Sets its `wall` if it is one.
  void add(Object& object, const SourceLayer& layer);

  // The cells that a shape on this layer overlaps.
  adventure::Area area_under(const Shape& pixels, const SourceLayer& layer);

  // Once all are added: warns if the layer seems to be meant as walls, and makes none.
  void review(const SourceLayer& layer) const;

 private:
  Shape in_cells(Shape pixels, const SourceLayer& layer) const;
  adventure::Area overlapped(const Shape& shape, const SourceLayer& layer);
  // Those within `limits` whose centre is under the shape.
  std::vector<adventure::Cell> centres_under(const Shape& shape, const adventure::Rect& limits,
                                             const SourceLayer& layer);
  void fill(const adventure::Area& area);
  bool fill_shapes_of_tile(const Object& object, const SourceLayer& layer);

  adventure::Map& map_;
  Resources& resources_;
};

// Whether a tile that is put into a cell of this map, in place of all others, blocks that cell.
bool blocks_its_cell(TileRef tile, const adventure::Map& map);

}  // namespace gasthaus::content::tiled
