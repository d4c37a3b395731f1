#include "desktop/adventure/lighting.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace gasthaus::desktop {
namespace {

constexpr float torch_reach = 5;
constexpr int farthest_glow = 16;

// What the map's own colours are multiplied by.
constexpr Colour moonlight = rgb(0x47538c);
constexpr Colour gloom = rgb(0x2e2833);
constexpr Colour twilight = rgb(0xd9a38f);
constexpr Colour firelight = rgb(0xffe6b8);

Colour ambient_light(v1::Light light, float darkness) {
  if (light == v1::LIGHT_DARK) return gloom;
  return darkness < 0.5F ? blend(colour::white, twilight, darkness * 2)
                         : blend(twilight, moonlight, darkness * 2 - 1);
}

float brightness_at(Vec place, const std::vector<Lamp>& lamps) {
  float unlit = 1;
  for (const Lamp& lamp : lamps) {
    const float x = place.x - lamp.place.x;
    const float y = place.y - lamp.place.y;
    const float radius = lamp.reach + 0.75F;
    const float near = 1 - (x * x + y * y) / (radius * radius);
    if (near > 0) unlit *= 1 - near * near;
  }
  return 1 - unlit;
}

// The colours are worked out on a grid that is fixed to the map, and blended in between.
void paint_light(SDL_Renderer* renderer, Box box, const MapPlacement& placement, float scale,
                 const std::function<Colour(Vec place)>& light_at) {
  const float step = placement.cell.x < 32 ? 1 : 0.5F;
  const Cell first = placement.cell_at(box.min());
  const Cell last = placement.cell_at(box.max());
  const int columns = static_cast<int>((last.x + 1 - first.x) / step) + 1;
  const int rows = static_cast<int>((last.y + 1 - first.y) / step) + 1;
  std::vector<SDL_Vertex> vertices;
  std::vector<int> indices;
  for (int i = 0; i < columns * rows; ++i) {
    const int row = i / columns;
    const Vec place = Vec(first.x, first.y) + Vec(i % columns, row) * step;
    const Vec pixel = placement.box_of(place).min() * scale;
    const Colour light = light_at(place);
    vertices.push_back({{std::round(pixel.x), std::round(pixel.y)},
                        SDL_Color(light & 0xff, light >> 8 & 0xff, light >> 16 & 0xff, 0xff)});
    if (row > 0 && i % columns > 0) {
      indices.insert(indices.end(), {i, i - 1, i - columns, i - 1, i - columns - 1, i - columns});
    }
  }
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
  SDL_RenderGeometry(renderer, nullptr, vertices.data(), static_cast<int>(vertices.size()),
                     indices.data(), static_cast<int>(indices.size()));
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

// Calls `found` with the code and the cell of each tile of a patch.
template <class Found>
void for_each_tile(const v1::MapView& map, const v1::Patch& patch, Found found) {
  const int width = std::max<int>(1, patch.width());
  for (const v1::PatchLayer& layer : patch.layers()) {
    for (int i = 0; i < layer.cells_size(); ++i) {
      found(layer.cells(i), Cell{patch.x() + i % width, patch.y() + i / width});
    }
    for (const v1::Picture& picture : layer.pictures()) {
      found(picture.tile(),
            Cell(std::floor((picture.x() + picture.width() / 2) / map.cell_width()),
                 std::floor((picture.y() + picture.height() / 2) / map.cell_height())));
    }
  }
}

}  // namespace

float darkness_of(v1::Light light, const v1::Clock& clock) {
  if (light == v1::LIGHT_UNSPECIFIED) return clock.darkness();
  return light == v1::LIGHT_DARK ? 1 : 0;
}

std::vector<Lamp> lamps_around(const v1::MapView& map, Cell first, Cell last) {
  std::map<std::uint32_t, int> glow_of_tile;
  for (const v1::Tile& tile : map.tiles()) {
    if (tile.glow() > 0)
      glow_of_tile[tile.id()] = std::min<std::uint32_t>(tile.glow(), farthest_glow);
  }
  std::map<Cell, int> glows;
  const auto note = [&](std::uint32_t code, Cell cell) {
    const auto glow = code == 0 ? glow_of_tile.end() : glow_of_tile.find(code / codes_per_tile);
    if (glow != glow_of_tile.end()) glows[cell] = std::max(glows[cell], glow->second);
  };
  const auto reaches = [&](Cell from, Cell to, int reach) {
    return to.x + reach >= first.x && from.x - reach <= last.x && to.y + reach >= first.y &&
           from.y - reach <= last.y;
  };
  for (const v1::Patch& patch : map.patches()) {
    const Cell end(patch.x() + patch.width(), patch.y() + patch.height());
    if (reaches({patch.x(), patch.y()}, end, farthest_glow)) for_each_tile(map, patch, note);
  }
  for (const v1::ChangedTile& changed : map.changed_tiles()) {
    const Cell cell{changed.x(), changed.y()};
    glows.erase(cell);
    if (is_explored(map, cell)) note(changed.tile() * codes_per_tile, cell);
  }
  std::vector<Lamp> lamps;
  for (const auto& [cell, glow] : glows) {
    if (reaches(cell, cell, glow + 1)) {
      lamps.push_back({Vec(cell.x, cell.y) + Vec{0.5F, 0.5F}, static_cast<float>(glow)});
    }
  }
  return lamps;
}

void draw_night(Ui& ui, Box box, const v1::MapView& map, const MapPlacement& placement,
                float darkness, Vec torch) {
  if (darkness <= 0) return;
  ui.paint([&ui, &map, box, placement, darkness, torch] {
    std::vector<Lamp> lamps =
        lamps_around(map, placement.cell_at(box.min()), placement.cell_at(box.max()));
    lamps.push_back({torch, torch_reach});
    const Colour ambient = ambient_light(map.light(), darkness);
    const Colour lit = blend(colour::white, firelight, darkness);
    paint_light(ui.images.renderer(), box, placement, ui.scale,
                [&](Vec place) { return blend(ambient, lit, brightness_at(place, lamps)); });
  });
}

}  // namespace gasthaus::desktop
