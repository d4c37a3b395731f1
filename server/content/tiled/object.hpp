#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "adventure/model/geometry.hpp"
#include "content/tiled/resources.hpp"

namespace gasthaus::content::tiled {

// An object, with all that it inherits from its template, tile and class.
struct Object {
  Origin origin;  // Has its id.
  std::string name;
  std::string class_name;
  Properties properties;
  bool visible = true;
  // By its own properties or its template's. Its map then sets it wherever it builds a wall.
  std::optional<bool> wall;

  // In pixels, before its layer's offset.
  Point position;  // As Tiled shows it.
  Point corner;    // Where its box begins, and what `rotation` turns it about.
  Point size;
  double rotation = 0;
  Shape shape;  // Already turned and moved.

  std::optional<TileRef> tile;
  std::uint32_t mirroring = 0;

  // Filled in by its map. The area is empty if the object lies outside.
  adventure::Area area;
};

// `tilesets` are the map's.
Object read_object(const Element& element, const TilesetsByGid& tilesets, Resources& resources);

}  // namespace gasthaus::content::tiled
