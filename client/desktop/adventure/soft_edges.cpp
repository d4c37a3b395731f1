#include "desktop/adventure/soft_edges.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gasthaus::desktop {

float cover_at(Cell cell, std::span<const Cell> from, float x, float y) {
  float distance = 1;
  for (const Cell step : from) {
    const auto gap_to = [](int side, float at) { return side == 0 ? 0 : side < 0 ? at : 1 - at; };
    distance = std::min(distance, std::hypot(gap_to(step.x, x), gap_to(step.y, y)));
  }
  const float east = cell.x + x;
  const float south = cell.y + y;
  const float waver = std::sin(east * 5.3F + south * 2.1F) + std::sin(south * 6.7F - east * 3.1F) +
                      0.6F * std::sin(east * 13.7F + south * 11.9F);
  constexpr float fading_over = 0.16F;
  const float reach = 0.29F + 0.05F * waver;
  return std::clamp((reach - distance) / fading_over, 0.0F, 1.0F);
}

void paint_soft_edge(SDL_Renderer* renderer, const SoftEdge& spill) {
  constexpr int steps = 8;
  int width = 0;
  int height = 0;
  SDL_QueryTexture(spill.texture, nullptr, nullptr, &width, &height);
  // A hair inside the sprite, so that its neighbours in the image stay out of it.
  const auto within = [](int first, int size, float share) {
    return first + std::clamp(size * share, 0.02F, size - 0.02F);
  };
  std::vector<SDL_Vertex> vertices;
  for (int row = 0; row <= steps; ++row) {
    for (int column = 0; column <= steps; ++column) {
      const float x = static_cast<float>(column) / steps;
      const float y = static_cast<float>(row) / steps;
      const float cover = cover_at(spill.cell, spill.from, x, y) * spill.opacity;
      vertices.push_back(
          {{spill.target.x + spill.target.w * x, spill.target.y + spill.target.h * y},
           {255, 255, 255, static_cast<Uint8>(cover * 255)},
           {within(spill.source.x, spill.source.w, x) / width,
            within(spill.source.y, spill.source.h, y) / height}});
    }
  }
  std::vector<int> indices;
  for (int square = 0; square < steps * steps; ++square) {
    const int top = square + square / steps;
    const int bottom = top + steps + 1;
    const auto corners = {top, top + 1, bottom, top + 1, bottom + 1, bottom};
    if (std::ranges::any_of(corners, [&](int corner) { return vertices[corner].color.a > 0; })) {
      indices.insert(indices.end(), corners);
    }
  }
  SDL_RenderGeometry(renderer, spill.texture, vertices.data(), static_cast<int>(vertices.size()),
                     indices.data(), static_cast<int>(indices.size()));
}

}  // namespace gasthaus::desktop
