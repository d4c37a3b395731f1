#pragma once

#include <optional>
#include <vector>

#include "desktop/table/motion.hpp"
#include "desktop/table/table_theme.hpp"

namespace gasthaus::desktop {

// A ball from above and in the lamp's light, `size` pixels square, row by row. With an orientation
// it is its skin wrapped around a sphere that lies so, and without one its face for the number.
std::vector<std::uint32_t> picture_ball(const TableTheme& theme, std::uint32_t ball,
                                        const std::optional<Orientation>& orientation, int size);

}  // namespace gasthaus::desktop
