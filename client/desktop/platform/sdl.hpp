#pragma once

#include <SDL_render.h>
#include <SDL_surface.h>

#include <limits>
#include <memory>

namespace gasthaus::desktop {

struct SdlDeleter {
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

// By a clock that only goes forward. All times in the client are by it, unless they say otherwise.
double seconds_now();

inline constexpr double never = std::numeric_limits<double>::infinity();

}  // namespace gasthaus::desktop
