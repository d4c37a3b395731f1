#pragma once

#include "base/refusal.hpp"
#include "billiards/physics/shot.hpp"

namespace boost::json {
class value;
}

namespace gasthaus::cli {

// Balls and a stroke that the physics can take.
struct ShotSetup {
  billiards::Physics physics;
  billiards::Balls balls;
  billiards::Stroke stroke;
};

// All numbers in `json` are doubles.
Outcome<ShotSetup> shot_in(const boost::json::value& json);

}  // namespace gasthaus::cli
