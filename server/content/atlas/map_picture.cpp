#include "content/atlas/map_picture.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace gasthaus::content::atlas {
namespace {

using adventure::codes_per_tile;
using adventure::Picture;

constexpr int jpeg_quality = 88;
constexpr std::uint8_t background_grey = 18;
// Thousands of huge pictures on top of each other would take hours.
constexpr std::int64_t max_painted_pixels = 200'000'000;

// A tile's first frame.
struct Stencil {
  const Pixels* pixels = nullptr;
  const adventure::Sprite* sprite = nullptr;

  // `u` and `v` run from 0 to 1 across the tile as it is shown.
  const std::uint8_t* at(double u, double v, std::uint32_t code) const {
    if (u < 0 || v < 0 || u >= 1 || v >= 1) return nullptr;
    if ((code & 4) != 0) v = 1 - v;
    if ((code & 2) != 0) u = 1 - u;
    if ((code & 1) != 0) std::swap(u, v);
    return pixels->at(
        sprite->x + std::min(static_cast<int>(u * sprite->width), sprite->width - 1),
        sprite->y + std::min(static_cast<int>(v * sprite->height), sprite->height - 1));
  }
};

class Canvas {
 public:
  Canvas(const adventure::Map& map, std::vector<Stencil> stencils, int width, int height)
      : map_(map),
        stencils_(std::move(stencils)),
        width_(width),
        height_(height),
        step_x_(1.0 * map.bounds.width * map.cell_width / width),
        step_y_(1.0 * map.bounds.height * map.cell_height / height),
        rgb_(std::size_t{3} * width * height, background_grey) {}

  void paint(const adventure::Layer& layer) {
    const adventure::Rect& bounds = map_.bounds;
    for (int index = 0; index < std::ssize(layer.cells); ++index) {
      if (layer.cells[index] == 0) continue;
      const adventure::Cell cell{bounds.x + index % bounds.width, bounds.y + index / bounds.width};
      paint(standing_on(cell, layer.cells[index]), layer);
    }
    for (const Picture& picture : layer.pictures.all()) paint(picture, layer);
  }

  std::string jpeg() const {
    std::string bytes;
    stbi_write_jpg_to_func(append_to_string, &bytes, width_, height_, 3, rgb_.data(), jpeg_quality);
    return bytes;
  }

 private:
  Picture standing_on(adventure::Cell cell, std::uint32_t code) const {
    const adventure::Tile& tile = map_.tiles[code / codes_per_tile - 1];
    int width = tile.frames.front().sprite.width;
    int height = tile.frames.front().sprite.height;
    if ((code & 1) != 0) std::swap(width, height);
    return {.code = code,
            .x = static_cast<float>(1.0 * cell.x * map_.cell_width + tile.offset_x),
            .y = static_cast<float>((cell.y + 1.0) * map_.cell_height + tile.offset_y - height),
            .width = static_cast<float>(width),
            .height = static_cast<float>(height)};
  }

  // The pixels whose middles lie within a stretch that begins at `from` and grows by `a` and `b`.
  static std::pair<int, int> pixels_within(double from, double a, double b, double step, int size) {
    const auto pixel = [&](double at) {
      return static_cast<int>(std::clamp(std::ceil(at / step - 0.5), 0.0, 1.0 * size));
    };
    return {pixel(from + std::min(a, 0.0) + std::min(b, 0.0)),
            pixel(from + std::max(a, 0.0) + std::max(b, 0.0))};
  }

  void paint(const Picture& picture, const adventure::Layer& layer) {
    if (painted_ > max_painted_pixels || picture.width <= 0 || picture.height <= 0) return;
    const Stencil& stencil = stencils_[picture.code / codes_per_tile - 1];
    const double x = picture.x + layer.offset_x - 1.0 * map_.bounds.x * map_.cell_width;
    const double y = picture.y + layer.offset_y - 1.0 * map_.bounds.y * map_.cell_height;
    const double cos = std::cos(picture.rotation * std::numbers::pi / 180);
    const double sin = std::sin(picture.rotation * std::numbers::pi / 180);
    const auto [left, right] =
        pixels_within(x, picture.width * cos, -picture.height * sin, step_x_, width_);
    const auto [top, bottom] =
        pixels_within(y, picture.width * sin, picture.height * cos, step_y_, height_);
    painted_ += std::int64_t{right - left} * (bottom - top);

    for (int row = top; row < bottom; ++row) {
      const double dy = (row + 0.5) * step_y_ - y;
      std::uint8_t* to = rgb_.data() + (std::ptrdiff_t{row} * width_ + left) * 3;
      for (int column = left; column < right; ++column, to += 3) {
        const double dx = (column + 0.5) * step_x_ - x;
        const std::uint8_t* from = stencil.at((dx * cos + dy * sin) / picture.width,
                                              (dy * cos - dx * sin) / picture.height, picture.code);
        if (from == nullptr) continue;
        const int alpha = static_cast<int>(static_cast<float>(from[3]) * layer.opacity);
        for (int i = 0; i < 3; ++i) to[i] = (from[i] * alpha + to[i] * (255 - alpha)) / 255;
      }
    }
  }

  const adventure::Map& map_;
  std::vector<Stencil> stencils_;  // In the order of the map's tiles.
  int width_;
  int height_;
  double step_x_;  // The map's pixels to one of ours.
  double step_y_;
  std::vector<std::uint8_t> rgb_;
  std::int64_t painted_ = 0;
};

}  // namespace

std::string MapPainter::jpeg(const adventure::Map& map, int width, int height) {
  std::vector<Stencil> stencils;
  stencils.reserve(map.tiles.size());
  for (const adventure::Tile& tile : map.tiles) {
    const adventure::Sprite& sprite = tile.frames.front().sprite;
    stencils.push_back({&decoded(sprite.image), &sprite});
  }
  Canvas canvas(map, std::move(stencils), width, height);
  for (const bool overhead : {false, true}) {
    for (const adventure::Layer& layer : map.layers) {
      if (layer.overhead == overhead) canvas.paint(layer);
    }
  }
  return canvas.jpeg();
}

const Pixels& MapPainter::decoded(const std::string& image) {
  const auto png = images_.find(image);
  if (png == images_.end()) return decoded_.try_emplace(image, "").first->second;
  return decoded_.try_emplace(image, *png->second).first->second;
}

}  // namespace gasthaus::content::atlas
