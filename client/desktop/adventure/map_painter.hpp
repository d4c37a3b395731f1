#pragma once

#include <SDL_render.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "gasthaus/v1/map.pb.h"

// Draws maps with nothing but SDL.
namespace gasthaus::desktop {

struct MapCamera {
  SDL_Rect window{};    // The part of the target that is drawn, in its pixels.
  SDL_FPoint origin{};  // Where the top left corner of cell 0, 0 falls on the target.
  float zoom = 1;       // Pixels of the target for each of the map.
};

enum class Layers { under_the_party, overhead, all };

// The texture of a sprite's image. What has none yet is left out.
using TextureFinder = std::function<SDL_Texture*(const std::string& image)>;

// Draws what is explored, with animations as they stand at `time_ms`. It does not clip. Returns in
// how many milliseconds the picture changes, if it ever does.
std::optional<std::uint32_t> paint_map(SDL_Renderer* renderer, const v1::MapView& map,
                                       const MapCamera& camera, Layers layers,
                                       const TextureFinder& find_texture, std::uint64_t time_ms);

}  // namespace gasthaus::desktop
