#pragma once

#include <map>
#include <string>

#include "adventure/model/map.hpp"
#include "content/images/pixels.hpp"

namespace gasthaus::content::atlas {

// Draws maps as a new party finds them, by daylight.
class MapPainter {
 public:
  // They must outlive it.
  explicit MapPainter(const Images& images) : images_(images) {}

  // The whole map as a JPEG of that size.
  std::string jpeg(const adventure::Map& map, int width, int height);

 private:
  const Pixels& decoded(const std::string& image);

  const Images& images_;
  std::map<std::string, Pixels> decoded_;
};

}  // namespace gasthaus::content::atlas
