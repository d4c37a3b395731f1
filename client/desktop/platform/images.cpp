#include "desktop/platform/images.hpp"

#include <SDL_image.h>

#include <algorithm>

namespace gasthaus::desktop {

Owned<SDL_Surface> read_picture(SDL_RWops* source) {
  const Owned<SDL_Surface> decoded(source == nullptr ? nullptr : IMG_Load_RW(source, 1));
  if (!decoded) return nullptr;
  return Owned<SDL_Surface>(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0));
}

SDL_Texture* Images::find(const std::string& path) {
  return path.empty() ? nullptr : images_[path].texture.get();
}

std::vector<std::string> Images::take_wanted() {
  std::vector<std::string> paths;
  const double now = seconds_now();
  for (auto& [path, image] : images_) {
    if (image.ask_at > now) continue;
    image.ask_at = never;
    paths.push_back(path);
  }
  return paths;
}

void Images::arrived(const std::string& path, const Outcome<std::string>& bytes, double now) {
  constexpr double seconds_between_tries = 3;
  const auto asked = images_.find(path);
  if (asked == images_.end()) return;
  Image& image = asked->second;
  if (!bytes) {
    image.ask_at = now + seconds_between_tries;
  } else if (const auto picture = read_picture(SDL_RWFromConstMem(bytes->data(), bytes->size()))) {
    image.texture.reset(SDL_CreateTextureFromSurface(renderer_, picture.get()));
  }
}

double Images::next_wish() const {
  double next = never;
  for (const auto& [path, image] : images_) next = std::min(next, image.ask_at);
  return next;
}

bool Images::all_here() const {
  return std::ranges::all_of(images_,
                             [](const auto& entry) { return entry.second.texture != nullptr; });
}

}  // namespace gasthaus::desktop
