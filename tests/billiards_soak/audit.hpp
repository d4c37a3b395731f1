#pragma once

#include <string_view>

#include "billiards_soak/scenes.hpp"

namespace gasthaus::billiards::soak {

// What is wrong with a shot that has its paths, or nothing. It walks along the paths in short
// strides, and so does not depend on the way in which the physics finds its events.
std::string_view fault_in(const Scene& scene, const Shot& shot);

}  // namespace gasthaus::billiards::soak
