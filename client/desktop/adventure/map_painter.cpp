#include "desktop/adventure/map_painter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>
#include <vector>

#include "desktop/adventure/cells.hpp"
#include "desktop/adventure/soft_edges.hpp"

namespace gasthaus::desktop {
namespace {

// The low bits of a cell's code.
constexpr std::uint32_t mirrored_diagonally = 1;
constexpr std::uint32_t mirrored_across = 2;
constexpr std::uint32_t mirrored_down = 4;

class MapPainter {
 public:
  MapPainter(SDL_Renderer* renderer, const v1::MapView& map, const MapCamera& camera,
             const TextureFinder& find_texture, std::uint64_t time_ms)
      : renderer_(renderer),
        map_(map),
        camera_(camera),
        find_texture_(find_texture),
        time_ms_(time_ms),
        cell_width_(map.cell_width()),
        cell_height_(map.cell_height()),
        cells_(cells_in_reach()) {
    for (const v1::Patch& patch : map.patches()) {
      const SDL_Rect area(patch.x(), patch.y(), patch.width(), patch.height());
      if (SDL_HasIntersection(&area, &cells_) != 0) patches_.push_back(&patch);
    }
    std::ranges::stable_sort(patches_, {}, &v1::Patch::x);
    for (const v1::ChangedTile& changed : map.changed_tiles()) {
      changed_.emplace(std::pair(changed.y(), changed.x()), changed.tile());
    }
  }

  void paint_layer(int index) {
    const v1::Layer& layer = map_.layers(index);
    for (int y = cells_.y; y < cells_.y + cells_.h; ++y) {
      for (const v1::Patch* patch : patches_) paint_row(*patch, index, y);
    }
    std::map<std::uint32_t, const v1::Picture*> pictures;
    for (const v1::Patch* patch : patches_) {
      if (index >= patch->layers_size()) continue;
      for (const auto& picture : patch->layers(index).pictures())
        pictures[picture.order()] = &picture;
    }
    for (const auto& [order, picture] : pictures) {
      const bool replaced =
          picture->has_cell_x() && is_changed(picture->cell_x(), picture->cell_y());
      if (index == 0 || !replaced) paint_picture(*picture, layer);
    }
    if (index == 0) paint_changed_tiles();
  }

  std::optional<std::uint32_t> next_change_ms() const { return next_change_ms_; }

 private:
  // Those in the window, and those around it whose tiles may reach into it.
  SDL_Rect cells_in_reach() const {
    float reach = 0;
    for (const v1::Tile& tile : map_.tiles()) {
      const float shift = std::max(std::abs(tile.offset_x()), std::abs(tile.offset_y()));
      for (const v1::TileFrame& frame : tile.frames()) {
        reach = std::max(reach, std::max(frame.sprite().width(), frame.sprite().height()) + shift);
      }
    }
    float shift = 0;
    for (const v1::Layer& layer : map_.layers()) {
      shift = std::max({shift, std::abs(layer.offset_x()), std::abs(layer.offset_y())});
    }
    const auto span = [&](float first, float pixels, float cell, int least, int count) {
      const auto on_map = [&](float pixel) {
        return static_cast<int>(std::clamp<float>(std::floor(pixel / cell), least, least + count));
      };
      const int from = on_map(first / camera_.zoom - reach - shift);
      return std::pair(from, on_map((first + pixels) / camera_.zoom + reach + shift + cell) - from);
    };
    const SDL_Rect& window = camera_.window;
    const auto [x, w] =
        span(window.x - camera_.origin.x, window.w, cell_width_, map_.left(), map_.width());
    const auto [y, h] =
        span(window.y - camera_.origin.y, window.h, cell_height_, map_.top(), map_.height());
    return {x, y, w, h};
  }

  bool is_changed(int x, int y) const { return changed_.contains({y, x}); }

  void paint_row(const v1::Patch& patch, int layer, int y) {
    const int width = patch.width();
    const int row = y - patch.y();
    if (row < 0 || layer >= patch.layers_size()) return;
    const auto& codes = patch.layers(layer).cells();
    if ((row + 1) * width > codes.size()) return;
    for (int column = 0; column < width; ++column) {
      const int x = patch.x() + column;
      const std::uint32_t code = codes[row * width + column];
      if (code == 0 || (layer != 0 && is_changed(x, y))) continue;
      paint_cell(code, x, y, map_.layers(layer));
      soften({x, y}, layer, terrain_of(code));
    }
  }

  std::uint32_t terrain_of(std::uint32_t code) const {
    const v1::Tile* tile = tile_of(code);
    return tile == nullptr ? 0 : tile->terrain();
  }

  // Lets the neighbours of higher terrain fade into the cell, the highest last.
  void soften(Cell cell, int layer, std::uint32_t terrain) {
    constexpr float least_pixels = 16;
    if (terrain == 0 || cell_width_ * camera_.zoom < least_pixels) return;
    const SDL_FRect target =
        on_target({cell.x * cell_width_, cell.y * cell_height_, cell_width_, cell_height_},
                  map_.layers(layer));
    const SDL_Rect covered(target.x, target.y, target.w, target.h);
    if (SDL_HasIntersection(&covered, &camera_.window) == 0) return;

    struct Ground {
      std::uint32_t code;
      std::vector<Cell> from;
    };
    std::map<std::uint32_t, Ground> higher;
    for (int i = 0; i < 9; ++i) {
      const Cell step{i % 3 - 1, i / 3 - 1};
      const std::uint32_t code = code_at(map_, layer, {cell.x + step.x, cell.y + step.y});
      const std::uint32_t other = terrain_of(code);
      if (other > terrain) higher.try_emplace(other, code).first->second.from.push_back(step);
    }
    for (const auto& [height, ground] : higher) {
      const v1::Sprite& sprite = *frame_now(*tile_of(ground.code)).sprite;
      SDL_Texture* texture = find_texture_(sprite.image());
      if (texture == nullptr) continue;
      const SDL_Rect source(sprite.x(), sprite.y(), sprite.width(), sprite.height());
      paint_soft_edge(renderer_, {cell, ground.from, texture, source, target,
                                  std::clamp(map_.layers(layer).opacity(), 0.0F, 1.0F)});
    }
  }

  void paint_changed_tiles() {
    v1::Layer plain;
    plain.set_opacity(1);
    for (const auto& [place, tile] : changed_) {
      const SDL_Point cell{place.second, place.first};
      const bool explored = std::ranges::any_of(patches_, [&](const v1::Patch* patch) {
        const SDL_Rect area(patch->x(), patch->y(), patch->width(), patch->height());
        return SDL_PointInRect(&cell, &area) != 0;
      });
      if (explored) paint_cell(tile * codes_per_tile, cell.x, cell.y, plain);
    }
  }

  void paint_cell(std::uint32_t code, int x, int y, const v1::Layer& layer) {
    const v1::Tile* tile = tile_of(code);
    if (tile == nullptr) return;
    const v1::Sprite& sprite = *frame_now(*tile).sprite;
    SDL_FRect place(0, 0, sprite.width(), sprite.height());
    if ((code & mirrored_diagonally) != 0) std::swap(place.w, place.h);
    place.x = x * cell_width_ + tile->offset_x();
    place.y = (y + 1) * cell_height_ - place.h + tile->offset_y();
    paint_sprite(*tile, code, place, 0, layer);
  }

  void paint_picture(const v1::Picture& picture, const v1::Layer& layer) {
    const v1::Tile* tile = tile_of(picture.tile());
    if (tile == nullptr) return;
    // It turns about its corner, and SDL turns about the middle.
    const float angle = picture.rotation() * std::numbers::pi_v<float> / 180;
    const SDL_FPoint half{picture.width() / 2, picture.height() / 2};
    const SDL_FRect place{
        picture.x() + half.x * std::cos(angle) - half.y * std::sin(angle) - half.x,
        picture.y() + half.x * std::sin(angle) + half.y * std::cos(angle) - half.y, picture.width(),
        picture.height()};
    paint_sprite(*tile, picture.tile(), place, picture.rotation(), layer);
  }

  // `place` is in the map's pixels.
  void paint_sprite(const v1::Tile& tile, std::uint32_t code, SDL_FRect place, double degrees,
                    const v1::Layer& layer) {
    SDL_FRect target = on_target(place, layer);
    const float spill = degrees == 0 ? 0 : std::max(target.w, target.h);
    const SDL_Rect covered(target.x - spill, target.y - spill, target.w + 2 * spill,
                           target.h + 2 * spill);
    if (SDL_HasIntersection(&covered, &camera_.window) == 0) return;
    const TileFrame showing = frame_now(tile);
    if (showing.lasts_ms)
      next_change_ms_ = std::min(*showing.lasts_ms, next_change_ms_.value_or(UINT32_MAX));
    const v1::Sprite& sprite = *showing.sprite;
    SDL_Texture* texture = find_texture_(sprite.image());
    if (texture == nullptr) return;

    bool across = (code & mirrored_across) != 0;
    bool down = (code & mirrored_down) != 0;
    if ((code & mirrored_diagonally) != 0) {
      // That is a mirror and then a quarter turn, which swaps the meaning of the other two.
      across = std::exchange(down, !across);
      degrees += 90;
      const float lean = (target.w - target.h) / 2;
      target = {target.x + lean, target.y - lean, target.h, target.w};
    }
    const SDL_Rect source(sprite.x(), sprite.y(), sprite.width(), sprite.height());
    const int flip = (across ? SDL_FLIP_HORIZONTAL : 0) | (down ? SDL_FLIP_VERTICAL : 0);
    SDL_SetTextureAlphaMod(texture, std::lround(std::clamp(layer.opacity(), 0.0F, 1.0F) * 255));
    SDL_RenderCopyExF(renderer_, texture, &source, &target, degrees, nullptr,
                      static_cast<SDL_RendererFlip>(flip));
    SDL_SetTextureAlphaMod(texture, 255);
  }

  // With each edge on a whole pixel, so that neighbours meet without a seam at any zoom.
  SDL_FRect on_target(SDL_FRect place, const v1::Layer& layer) const {
    const auto x = [&](float at) {
      return std::round(camera_.origin.x + (at + layer.offset_x()) * camera_.zoom);
    };
    const auto y = [&](float at) {
      return std::round(camera_.origin.y + (at + layer.offset_y()) * camera_.zoom);
    };
    return {x(place.x), y(place.y), x(place.x + place.w) - x(place.x),
            y(place.y + place.h) - y(place.y)};
  }

  const v1::Tile* tile_of(std::uint32_t code) const {
    const std::uint32_t id = code / codes_per_tile;
    const auto found = std::ranges::lower_bound(map_.tiles(), id, {}, &v1::Tile::id);
    const bool known = found != map_.tiles().end() && found->id() == id;
    return known && found->frames_size() > 0 ? &*found : nullptr;
  }

  struct TileFrame {
    const v1::Sprite* sprite;
    std::optional<std::uint32_t> lasts_ms;
  };

  TileFrame frame_now(const v1::Tile& tile) const {
    std::uint64_t loop_ms = 0;
    for (const v1::TileFrame& frame : tile.frames()) loop_ms += frame.duration_ms();
    if (tile.frames_size() > 1 && loop_ms > 0) {
      std::uint64_t into_ms = time_ms_ % loop_ms;
      for (const v1::TileFrame& frame : tile.frames()) {
        if (into_ms < frame.duration_ms()) return {&frame.sprite(), frame.duration_ms() - into_ms};
        into_ms -= frame.duration_ms();
      }
    }
    return {&tile.frames(0).sprite(), std::nullopt};
  }

  SDL_Renderer* renderer_;
  const v1::MapView& map_;
  const MapCamera& camera_;
  const TextureFinder& find_texture_;
  std::uint64_t time_ms_;
  float cell_width_;
  float cell_height_;
  SDL_Rect cells_;
  std::vector<const v1::Patch*> patches_;                 // Those in reach, from left to right.
  std::map<std::pair<int, int>, std::uint32_t> changed_;  // By y and x.
  std::optional<std::uint32_t> next_change_ms_;
};

}  // namespace

std::optional<std::uint32_t> paint_map(SDL_Renderer* renderer, const v1::MapView& map,
                                       const MapCamera& camera, Layers layers,
                                       const TextureFinder& find_texture, std::uint64_t time_ms) {
  if (map.cell_width() == 0 || map.cell_height() == 0) return std::nullopt;
  MapPainter painter(renderer, map, camera, find_texture, time_ms);
  for (int i = 0; i < map.layers_size(); ++i) {
    const Layers kind = map.layers(i).overhead() ? Layers::overhead : Layers::under_the_party;
    if (layers == Layers::all || layers == kind) painter.paint_layer(i);
  }
  return painter.next_change_ms();
}

}  // namespace gasthaus::desktop
