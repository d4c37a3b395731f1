#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "adventure/model/adventure.hpp"
#include "content/load_adventure.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::content {

std::filesystem::path built_share();

using Rgba = std::array<std::uint8_t, 4>;
std::string plain_png(int width, int height, Rgba colour = {200, 100, 50, 255});
Rgba first_pixel(const std::string& png);

// A `layer` element in CSV. It is 4 by 3 cells, like the workshop's maps.
std::string csv_layer(std::string_view cells, std::string_view attributes = "");
// A layer of floor tiles.
std::string floor_layer();
// An `object` element. `properties` is like "to=gate;text=Hello".
std::string object_xml(std::string_view attributes, std::string_view properties = "",
                       std::string_view shape = "");
std::string objects_xml(std::string_view objects);

// An adventure in a scratch folder, which is sound until a test writes over its files. Its map
// "town" has 4 by 3 cells of 32 pixels. The tileset "plain" has four tiles in a row, of which the
// second is solid and called "wall".
class Workshop {
 public:
  Workshop();

  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
    return folder_.write(name, bytes);
  }
  // `body` begins in line 3, after the tileset "plain" at gid 1.
  void write_map(std::string_view body, std::string_view attributes = "",
                 std::string_view name = "town") const;
  // With these objects, from line 3, on a floor.
  void write_objects(std::string_view objects) const;
  // `more` begins in line 4, within the table of the hero Ada.
  void write_adventure(std::string_view more) const;

  const std::filesystem::path& path() const { return folder_.path(); }

  // Loads it anew. The faults' files are named from the adventure's folder.
  std::string faults();
  // These load it anew and throw if it has errors. What they return lasts until the next load.
  const adventure::Adventure& load();
  const adventure::Map& town() { return load().maps.at("town"); }
  const adventure::Field& field(int id);

  const Images& images() const { return loaded_.images; }

 private:
  tests::ScratchFolder folder_;
  LoadedAdventure loaded_;
};

// Rows such as "#..." joined by slashes, with a # for each cell of which `test` is true.
std::string chart(const adventure::Rect& bounds, auto test) {
  std::string rows;
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
    if (y > bounds.y) rows += '/';
    for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
      rows += test(adventure::Cell{x, y}) ? '#' : '.';
    }
  }
  return rows;
}

std::string solid_chart(const adventure::Map& map);

// Of the tile that a cell's or picture's code names.
const adventure::Sprite& sprite_of(const adventure::Map& map, std::uint32_t code);

}  // namespace gasthaus::content
