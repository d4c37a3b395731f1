#pragma once

#include <span>

#include "adventure/model/map.hpp"
#include "gasthaus/v1/map.pb.h"

namespace gasthaus::adventure {

// What clients need to draw `patches`, which must lie within the map and not overlap: the map's
// measures, the patches, the tiles that they use, and `more_tiles`. It says nothing of fields.
v1::MapView map_view(const Map& map, std::span<const Rect> patches,
                     std::span<const TileId> more_tiles = {});

v1::Sprite to_message(const Sprite& sprite);

}  // namespace gasthaus::adventure
