#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gasthaus::desktop {

// Some text as the system's fonts draw it. All measures are in pixels.
struct TextBitmap {
  int left = 0;  // From where the pen stands on the baseline.
  int top = 0;
  int width = 0;
  int height = 0;
  int advance = 0;
  bool is_coloured = false;                         // Otherwise it is white, to be tinted.
  std::vector<std::array<std::uint8_t, 4>> pixels;  // Red, green, blue, alpha.
};

// Fontconfig finds a font that has the text. If none has, it is a box with the character's number.
TextBitmap bitmap_of(std::string_view text, float pixels_per_em, bool bold);

}  // namespace gasthaus::desktop
