#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "adventure/model/sprite.hpp"
#include "content/images/art.hpp"
#include "content/tiled/properties.hpp"
#include "content/tiled/walls/shape.hpp"

namespace gasthaus::content::tiled {

class Resources;

// A rectangle of an image, in pixels.
struct Cutout {
  const Image* image = nullptr;  // Null if it could not be read, which has been reported.
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

struct Frame {
  std::uint32_t tile = 0;
  int duration_ms = 0;
};

// What a tileset says about one tile. About most tiles of a sheet it says nothing.
struct TileNotes {
  std::string class_name;
  Properties properties;      // Its own, without its class's.
  std::optional<bool> wall;   // By its properties or its class.
  std::vector<Shape> shapes;  // From the collision editor, in the pixels of its image.
  int glow = 0;
  int terrain = 0;
  std::vector<Frame> animation;
  Cutout cutout;  // In a collection of images.
};

struct Tileset {
  std::string name;
  bool broken = false;  // Then it has every tile, so that the one fault causes no others.
  bool solid = false;   // Every tile is a wall, unless it says otherwise.

  // A sheet. A collection of images has no columns.
  Cutout first_tile;
  int columns = 0;
  int rows = 0;
  int spacing = 0;

  Point offset;        // In pixels.
  Point anchor{0, 1};  // Where a tile object's position is, in parts of its size.
  std::map<std::uint32_t, TileNotes> notes;
  std::map<std::string, std::uint32_t> by_folded_name;

  // Nothing if there is no such tile.
  std::optional<Cutout> cutout(std::uint32_t id) const;
};

// From a `tileset` element that is not just a reference to a file.
Tileset read_tileset(const Element& element, Resources& resources);

// Stands in for one that is built into Tiled, such as ":/automap-tiles.tsx". Its tiles show
// nothing.
Tileset blank_tileset();

// A tile that exists.
struct TileRef {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0;

  auto operator<=>(const TileRef&) const = default;

  Cutout cutout() const { return *tileset->cutout(id); }
  const TileNotes& notes() const;
  // Whether it is a wall as a whole, by its own word or its tileset's. If neither says, its shapes
  // decide.
  std::optional<bool> wall() const;
  // Publishes its image.
  adventure::Sprite sprite(Art& art, Colour tint = white) const;
};

// The tilesets of a map or template, by their first gid.
using TilesetsByGid = std::map<std::uint32_t, const Tileset*>;

// Whatever its four flag bits say.
std::optional<TileRef> tile_of_gid(const TilesetsByGid& tilesets, std::uint32_t gid);
bool is_empty_gid(std::uint32_t gid);
// A gid's flag bits, as v1::PatchLayer codes them.
std::uint32_t mirroring_of_gid(std::uint32_t gid);

// By "TILESET:ID", "TILESET:NAME" or "NAME", from the first of `tilesets` that has it.
std::optional<TileRef> find_tile(std::span<const Tileset* const> tilesets,
                                 std::string_view written);
// The same, but it reports a tile that is not there.
std::optional<TileRef> require_tile(std::span<const Tileset* const> tilesets,
                                    std::string_view written, const Origin& origin, Report& report);

}  // namespace gasthaus::content::tiled
