#pragma once

#include "content/adventures/definitions.hpp"
#include "content/tiled/map_file.hpp"

namespace gasthaus::content {

// The result points into `file`.
MapPlaces survey(const tiled::MapFile& file, Report& report);

// Turns the objects that have a field class into the map's fields, by what the class declares.
// The definitions must know the places of all maps.
void read_fields(tiled::MapFile& file, const Definitions& definitions);

}  // namespace gasthaus::content
