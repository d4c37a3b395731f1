#pragma once

#include "billiards/physics/motion.hpp"
#include "billiards/physics/table.hpp"

// Finds the next event. Times are counted from the beginning of the shot.
namespace gasthaus::billiards {

struct Forecast {
  enum class Kind { motion_ends, ball, cushion, pocket };

  double time = never;
  Kind kind = Kind::motion_ends;
  // Which ball or pocket.
  int other = 0;
};

// What next happens to a ball if it meets no other.
Forecast forecast_alone(const Table& table, const Motion& motion, double now);

// When two balls touch while closing, or `never` if not by `horizon`, which must be finite.
double meeting_time(const Motion& one, const Motion& other, double ball_radius, double now,
                    double horizon);

}  // namespace gasthaus::billiards
