#include "desktop/table/ball_picture.hpp"

#include <numbers>

#include "desktop/ui/theme.hpp"

namespace gasthaus::desktop {
namespace {

// A skin is a map of the ball by longitude and latitude, whose middle looks up at first.
Vec point_of_skin(const Orientation& orientation, Vec seen) {
  constexpr float pi = std::numbers::pi_v<float>;
  const float height = std::sqrt(std::max(0.0F, 1 - seen.x * seen.x - seen.y * seen.y));
  const auto [x, y, z] = orientation.point_facing({seen.x, -seen.y, height});
  return {0.5F + std::atan2(x, z) / (2 * pi), std::acos(std::clamp(y, -1.0F, 1.0F)) / pi};
}

}  // namespace

std::vector<std::uint32_t> picture_ball(const TableTheme& theme, std::uint32_t ball,
                                        const std::optional<Orientation>& orientation, int size) {
  std::vector<std::uint32_t> pixels;
  pixels.reserve(size * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Vec point{(column + 0.5F) / size, (row + 0.5F) / size};
      const Vec seen = point * 2 - Vec{1, 1};
      const Colour paint =
          orientation ? theme.colour_at(sheet::skin(ball), point_of_skin(*orientation, seen))
                      : theme.colour_at(sheet::face(ball), point);
      const Colour light = theme.colour_at(sheet::light, point);
      const Colour lit = blend(paint, light, (light >> 24) / 255.0F) | IM_COL32_A_MASK;
      pixels.push_back(faded(lit, std::clamp((1 - length(seen)) * size / 2 + 0.5F, 0.0F, 1.0F)));
    }
  }
  return pixels;
}

}  // namespace gasthaus::desktop
