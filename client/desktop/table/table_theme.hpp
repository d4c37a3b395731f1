#pragma once

#include <cstdint>
#include <string>

#include "desktop/platform/sdl.hpp"
#include "desktop/ui/geometry.hpp"

namespace gasthaus::desktop {

// Where things are in the table's one picture, were it 1024 pixels wide.
namespace sheet {
inline constexpr Box whole{0, 0, 1024, 824};
inline constexpr Box table{0, 0, 1024, 568};
inline constexpr Box surface{56, 56, 912, 456};
inline constexpr float cushion_depth = 18;
inline constexpr Box pocket{0, 568, 64, 64};
inline constexpr float pocket_hole = 48;
inline constexpr Box cushion{64, 568, 64, 64};
inline constexpr Box light{128, 568, 64, 64};
inline constexpr Box shadow{192, 568, 64, 64};
inline constexpr Box cue{256, 584, 768, 32};
inline constexpr std::uint32_t balls = 16;
constexpr Box face(std::uint32_t ball) { return Box(ball % balls * 64, 632, 64, 64); }
constexpr Box skin(std::uint32_t ball) {
  const std::uint32_t row = ball % balls / 8;
  return Box(ball % 8 * 128, 696 + row * 64, 128, 64);
}
}  // namespace sheet

// The picture that table and balls are drawn from.
class TableTheme {
 public:
  // From this file, or else from the user's own table.png, or else the bundled one. Throws
  // std::runtime_error if it cannot be read or has other proportions.
  static TableTheme load(const std::string& file);

  SDL_Surface* picture() const { return picture_.get(); }

  // The colour at a point of a part, from 0, 0 at its top left to 1, 1.
  std::uint32_t colour_at(Box part, Vec point) const;

 private:
  Owned<SDL_Surface> picture_;
};

}  // namespace gasthaus::desktop
