#include "tests/content/workshop.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <vector>

namespace gasthaus::content {

std::filesystem::path built_share() { return tests::build_folder() / "share/gasthaus"; }

std::string plain_png(int width, int height, Rgba colour) {
  const std::vector<Rgba> pixels(static_cast<std::size_t>(width) * height, colour);
  std::string png;
  stbi_write_png_to_func(
      [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->assign(static_cast<const char*>(data), size);
      },
      &png, width, height, 4, pixels.data(), 0);
  return png;
}

Rgba first_pixel(const std::string& png) {
  int side = 0;
  stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                          static_cast<int>(png.size()), &side, &side, nullptr, 4);
  if (pixels == nullptr) throw std::runtime_error("Not an image");
  const Rgba first{pixels[0], pixels[1], pixels[2], pixels[3]};
  stbi_image_free(pixels);
  return first;
}

std::string csv_layer(std::string_view cells, std::string_view attributes) {
  return fmt::format("<layer name='Ground' {}><data encoding='csv'>{}</data></layer>", attributes,
                     cells);
}

std::string floor_layer() { return csv_layer("1,1,1,1, 1,1,1,1, 1,1,1,1"); }

std::string object_xml(std::string_view attributes, std::string_view properties,
                       std::string_view shape) {
  std::string list;
  for (const auto part : std::views::split(properties, ';')) {
    const std::string_view pair(part.begin(), part.end());
    list += fmt::format("<property name='{}' value='{}'/>", pair.substr(0, pair.find('=')),
                        pair.substr(pair.find('=') + 1));
  }
  return fmt::format("<object {}><properties>{}</properties>{}</object>\n", attributes, list,
                     shape);
}

std::string objects_xml(std::string_view objects) {
  return fmt::format("<objectgroup>{}</objectgroup>", objects);
}

Workshop::Workshop() {
  write("tilesets/plain.png", plain_png(128, 32));
  write("tilesets/plain.tsx", R"(<tileset name="plain" tilewidth="32" tileheight="32">
    <image source="plain.png"/>
    <tile id="1"><properties>
      <property name="solid" type="bool" value="true"/><property name="name" value="wall"/>
    </properties></tile></tileset>)");
  write_map(floor_layer());
  write_adventure("");
}

void Workshop::write_map(std::string_view body, std::string_view attributes,
                         std::string_view name) const {
  // Of two attributes with one name, the first counts.
  write(fmt::format("maps/{}.tmx", name),
        fmt::format("<map {} orientation='orthogonal' width='4' height='3' tilewidth='32' "
                    "tileheight='32'>\n<tileset firstgid='1' source='../tilesets/plain.tsx'/>\n"
                    "{}</map>",
                    attributes, body));
}

void Workshop::write_objects(std::string_view objects) const {
  write_map(csv_layer("1,1,1,1, 1,1,1,1, 1,1,1,2") + objects_xml(objects));
}

void Workshop::write_adventure(std::string_view more) const {
  write("adventure.toml", fmt::format("start = 'town:0,0'\n[[heroes]]\nname = 'Ada'\n{}", more));
}

std::string Workshop::faults() {
  loaded_ = load_adventure(path(), built_share());
  std::string text = loaded_.report.text();
  const std::string prefix = path() / "";
  for (auto at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
    text.erase(at, prefix.size());
  }
  return text;
}

const adventure::Adventure& Workshop::load() {
  const std::string text = faults();
  if (!loaded_.adventure) throw std::runtime_error(text);
  return *loaded_.adventure;
}

const adventure::Field& Workshop::field(int id) {
  const adventure::Field* found = town().fields.find(id);
  if (found == nullptr) throw std::runtime_error("No such field");
  return *found;
}

std::string solid_chart(const adventure::Map& map) {
  return chart(map.bounds, [&](adventure::Cell cell) { return map.is_solid(cell); });
}

const adventure::Sprite& sprite_of(const adventure::Map& map, std::uint32_t code) {
  return map.tiles.at(code / adventure::codes_per_tile - 1).frames.at(0).sprite;
}

}  // namespace gasthaus::content
