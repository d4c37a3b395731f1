#pragma once

#include <cstdint>

#include "billiards/physics/shot.hpp"

namespace gasthaus::billiards::soak {

struct Scene {
  Physics physics;
  Balls balls;
  Stroke stroke;
};

// A random shot on any table with either physics. Most are awkward on purpose: touching racks,
// lines and heaps, balls on cushions and in jaws, aims that are exactly straight or just graze.
Scene scene_number(std::uint64_t number);

}  // namespace gasthaus::billiards::soak
