#include "billiards/physics/motion.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

// Along one axis: the least and the greatest of p + v t + a t² / 2 for t from 0 to `span`.
std::pair<double, double> extent(double p, double v, double a, double span) {
  const double end = p + (v + a * (span / 2)) * span;
  const bool turns_back = v * (v + a * span) < 0;
  const double turn = turns_back ? p - v * v / (2 * a) : p;
  return {std::min({p, end, turn}), std::max({p, end, turn})};
}

}  // namespace

Body Motion::at(double time) const {
  const double t = time - start;
  const double side = std::max(std::abs(body.spin.z) - side_decay * t, 0.0);
  return {position_at(time), velocity_at(time),
          raised(body.spin.flat() + spin_change * t, body.spin.z < 0 ? -side : side)};
}

Box Motion::sweep(double from, double to) const {
  if (!moves()) return {body.position, body.position};
  const Vec position = position_at(from);
  const Vec velocity = velocity_at(from);
  const auto [left, right] = extent(position.x, velocity.x, acceleration.x, to - from);
  const auto [bottom, top] = extent(position.y, velocity.y, acceleration.y, to - from);
  return {{left, bottom}, {right, top}};
}

Motion motion_from(const Physics& physics, const Body& body, double time) {
  const bool spins = physics.model == Model::spin;
  Motion motion{.start = time, .body = body};
  motion.side_decay = side_spin_decay * physics.table->ball_radius;

  if (const double slip = spins ? length(body.slip()) : 0; slip > negligible_speed) {
    // The cloth takes 2/7 of the slip from the velocity, and 5/7 from the spin.
    motion.phase = Phase::sliding;
    motion.acceleration = body.slip() * (-sliding_deceleration / slip);
    motion.spin_change = left_of(motion.acceleration) * -2.5;
    motion.end = time + slip / (3.5 * sliding_deceleration);
  } else if (const double speed = length(body.velocity); speed > negligible_speed) {
    const double deceleration = physics.deceleration();
    motion.phase = Phase::rolling;
    motion.acceleration = body.velocity * (-deceleration / speed);
    if (spins) motion.spin_change = left_of(motion.acceleration);
    motion.end = time + speed / deceleration;
  } else if (std::abs(body.spin.z) > negligible_speed) {
    motion.phase = Phase::spinning;
    motion.body = {.position = body.position, .spin = {.z = body.spin.z}};
    motion.end = time + std::abs(body.spin.z) / motion.side_decay;
  } else {
    motion.body = {.position = body.position};
  }
  return motion;
}

Motion motion_after(const Physics& physics, const Motion& motion) {
  // What has run out is set to exactly nothing, so that no phase follows itself.
  Body body = motion.at(motion.end);
  if (motion.phase != Phase::sliding) body.velocity = {};
  body.spin = raised(left_of(body.velocity), motion.phase == Phase::spinning ? 0 : body.spin.z);
  return motion_from(physics, body, motion.end);
}

}  // namespace gasthaus::billiards
