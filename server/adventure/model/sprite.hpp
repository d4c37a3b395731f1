#pragma once

#include <string>

namespace gasthaus::adventure {

// A rectangle of an image, in pixels.
struct Sprite {
  std::string image;  // The path at which the server offers it. Empty if there is no picture.
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

}  // namespace gasthaus::adventure
