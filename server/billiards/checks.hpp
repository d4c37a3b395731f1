#pragma once

#include <span>
#include <string>

#include "base/refusal.hpp"
#include "billiards/physics/shot.hpp"

// What must hold before balls and a stroke are handed to the physics.
namespace gasthaus::billiards {

// Refused as `off_table` or `overlap`. A ball of the same number among `balls` is passed over.
Outcome<> check_place(const Table& table, std::span<const Ball> balls, const Ball& ball);

// The same for each, and as `duplicate_ball`.
Outcome<> check_layout(const Table& table, std::span<const Ball> balls);

struct StrokeLimits {
  double speed = top_speed;
  double tip = 1;
};

// Refused as `no_such_ball` or `invalid_shot`.
Outcome<> check_stroke(std::span<const Ball> balls, const Stroke& stroke, StrokeLimits limits);

}  // namespace gasthaus::billiards
