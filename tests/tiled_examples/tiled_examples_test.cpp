// Maps go the whole way from Tiled's files to the client's pixels, and must look as they do in
// Tiled's own tmxrasterizer.

#include <SDL_image.h>
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "adventure/model/adventure.hpp"
#include "adventure/wire/map_view.hpp"
#include "content/load_adventure.hpp"
#include "desktop/adventure/map_painter.hpp"
#include "desktop/platform/sdl.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::desktop {
namespace {

namespace fs = std::filesystem;

// Something to see through transparent tiles.
Owned<SDL_Surface> grey_canvas(int width, int height) {
  Owned<SDL_Surface> canvas(
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
  SDL_FillRect(canvas.get(), nullptr, 0xFF808080);
  return canvas;
}

v1::MapView view_in_patches(const adventure::Map& map) {
  constexpr int side = 8;
  const auto [left, top, width, height] = map.bounds;
  std::vector<adventure::Rect> patches;
  for (int y = 0; y < height; y += side) {
    for (int x = 0; x < width; x += side) {
      patches.push_back({left + x, top + y, std::min(side, width - x), std::min(side, height - y)});
    }
  }
  return map_view(map, patches);
}

Owned<SDL_Surface> drawn_by_client(const content::LoadedAdventure& loaded) {
  const v1::MapView view = view_in_patches(loaded.adventure->maps.begin()->second);
  auto canvas = grey_canvas(view.width() * view.cell_width(), view.height() * view.cell_height());
  const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(canvas.get()));
  std::map<std::string, Owned<SDL_Texture>> textures;
  for (const auto& [path, png] : loaded.images) {
    SDL_RWops* bytes = SDL_RWFromConstMem(png->data(), static_cast<int>(png->size()));
    textures[path].reset(IMG_LoadTexture_RW(renderer.get(), bytes, 1));
    SDL_SetTextureBlendMode(textures[path].get(), SDL_BLENDMODE_BLEND);
  }
  const auto find_texture = [&](const std::string& path) { return textures.at(path).get(); };
  paint_map(renderer.get(), view, {.window = {0, 0, canvas->w, canvas->h}}, Layers::all,
            find_texture, 0);
  SDL_RenderFlush(renderer.get());
  return canvas;
}

void run_tiled(std::string_view program, const fs::path& from, const fs::path& to) {
  const std::string command =
      fmt::format("HOME='{}' QT_QPA_PLATFORM=offscreen {} '{}' '{}'", from.parent_path().string(),
                  program, from.string(), to.string());
  EXPECT_EQ(std::system(command.c_str()), 0) << command;
}

// tmxrasterizer 1.8 reads no templates. And it outlines shapes, which for us are hidden fields.
fs::path without_templates_and_shapes(const fs::path& map) {
  fs::path plain = fs::path(map).replace_extension(".plain.tmx");
  pugi::xml_document xml;
  if (!xml.load_file(map.c_str()) || xml.select_node("//object[@template]")) {
    run_tiled("tiled --detach-templates --export-map tmx", map, plain);
    xml.load_file(plain.c_str());
  }
  for (const auto& shape : xml.select_nodes("//object[not(@gid)]")) {
    shape.parent().remove_child(shape.node());
  }
  xml.save_file(plain.c_str());
  return plain;
}

Owned<SDL_Surface> drawn_by_tiled(const fs::path& map, int width, int height) {
  const fs::path file = fs::path(map).replace_extension(".drawn.png");
  run_tiled("tmxrasterizer --no-smoothing", without_templates_and_shapes(map), file);
  auto canvas = grey_canvas(width, height);
  const Owned<SDL_Surface> picture(IMG_Load(file.c_str()));
  SDL_BlitSurface(picture.get(), nullptr, canvas.get(), nullptr);
  return canvas;
}

// SDL and Qt round differently when they blend, so a colour may be off by a little.
bool same_colour(const SDL_Surface& a, SDL_Point in_a, const SDL_Surface& b, SDL_Point in_b) {
  constexpr int rounding = 8;
  const auto* one = static_cast<const std::uint8_t*>(a.pixels) + in_a.y * a.pitch + in_a.x * 4;
  const auto* other = static_cast<const std::uint8_t*>(b.pixels) + in_b.y * b.pitch + in_b.x * 4;
  return std::abs(one[0] - other[0]) <= rounding && std::abs(one[1] - other[1]) <= rounding &&
         std::abs(one[2] - other[2]) <= rounding;
}

bool has_match(const SDL_Surface& a, SDL_Point at, const SDL_Surface& b, int slack) {
  if (same_colour(a, at, b, at)) return true;
  for (int y = std::max(at.y - slack, 0); y <= std::min(at.y + slack, b.h - 1); ++y) {
    for (int x = std::max(at.x - slack, 0); x <= std::min(at.x + slack, b.w - 1); ++x) {
      if (same_colour(a, at, b, {x, y})) return true;
    }
  }
  return false;
}

// Of the pixels that the other picture does not have within `slack` pixels of their place.
double percent_different(const SDL_Surface& a, const SDL_Surface& b, int slack) {
  int different = 0;
  for (int y = 0; y < a.h; ++y) {
    for (int x = 0; x < a.w; ++x) {
      if (!has_match(a, {x, y}, b, slack) || !has_match(b, {x, y}, a, slack)) ++different;
    }
  }
  return 100.0 * different / (a.w * a.h);
}

// The examples of Debian's package `tiled`, which has packed some of them.
class TiledExamples : public testing::Test {
 protected:
  void SetUp() override {
    fs::copy("/usr/share/doc/tiled/examples", folder_.path(), fs::copy_options::recursive);
    ASSERT_EQ(std::system(fmt::format("gunzip -r '{}'", folder_.path().string()).c_str()), 0);
  }

  double percent_off(const fs::path& name, int slack = 0) const {
    const fs::path map = folder_.path() / name;
    const auto loaded = content::load_lone_map(map, tests::build_folder() / "share/gasthaus");
    if (!loaded.adventure) throw std::runtime_error(loaded.report.text());
    const auto ours = drawn_by_client(loaded);
    const auto theirs = drawn_by_tiled(map, ours->w, ours->h);
    return percent_different(*ours, *theirs, slack);
  }

  tests::ScratchFolder folder_;
};

TEST_F(TiledExamples, MapsOnTheGridAreTheSame) {
  for (const char* map : {"desert.tmx", "sewers.tmx", "perspective_walls.tmx", "rpg/island.tmx",
                          "orthogonal-outside.tmx", "sewer_automap/sewers.tmx"}) {
    EXPECT_EQ(percent_off(map), 0) << map;
  }
  for (int rule = 1; rule <= 9; ++rule) {
    EXPECT_EQ(percent_off(fmt::format("sewer_automap/rule_00{}.tmx", rule)), 0) << rule;
  }
}

// Where a picture is stretched, turned or lies between pixels, its edges may fall a pixel apart.
TEST_F(TiledExamples, MapsOfStretchedObjectsDifferOnlyAtEdges) {
  for (const char* map : {"sticker-knight/map/sandbox.tmx", "sticker-knight/map/sandbox2.tmx",
                          "sticker-knight/ui/title.json"}) {
    EXPECT_LT(percent_off(map, 1), 0.05) << map;
  }
}

TEST_F(TiledExamples, MirroringTintsOffsetsAndImageLayersAreTheSame) {
  folder_.write("rest.tmx", R"(
    <map orientation="orthogonal" width="8" height="4" tilewidth="32" tileheight="32">
      <tileset firstgid="1" source="desert.tsx"/>
      <tileset firstgid="100" name="tall" tilewidth="16" tileheight="48" objectalignment="center">
        <tileoffset x="3" y="-2"/><image source="buch-outdoor.png"/>
      </tileset>
      <imagelayer offsetx="5" offsety="7" repeatx="1" tintcolor="#80ff80">
        <image source="hexmini.png"/>
      </imagelayer>
      <group offsetx="2" opacity="0.8" tintcolor="#ffc0c0">
        <layer width="8" height="4" offsety="3" opacity="0.9"><data encoding="csv">
          46,536870958,1073741870,1610612782,2147483694,2684354606,3221225518,3758096430,
          0,0,0,0,0,0,0,0,
          100,536871012,1073741924,1610612836,2147483748,2684354660,3221225572,3758096484,
          0,0,0,0,0,0,0,0
        </data></layer>
      </group>
      <objectgroup>
        <object id="1" gid="2147483748" x="100" y="100" width="16" height="48"/>
        <object id="2" gid="1073741870" x="150" y="90" width="32" height="32" rotation="90"/>
      </objectgroup>
    </map>)");
  EXPECT_EQ(percent_off("rest.tmx"), 0);
}

}  // namespace
}  // namespace gasthaus::desktop
