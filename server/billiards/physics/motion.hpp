#pragma once

#include "billiards/physics/physics.hpp"
#include "billiards/physics/roots.hpp"
#include "billiards/physics/vector.hpp"

namespace gasthaus::billiards {

// Anything slower, in metres a second, is rounding error.
inline constexpr double negligible_speed = 1e-12;

// A ball at one instant.
struct Body {
  Vec position;
  Vec velocity;
  // Angular velocity times the radius, so in metres a second. Zero in the classic model.
  Vec3 spin;

  // Of its lowest point over the cloth.
  Vec slip() const { return velocity + left_of(spin.flat()); }

  // Kinetic, for a mass of 1.
  double energy() const { return squared(velocity) / 2 + dot(spin, spin) / 5; }
};

// A ball that has stopped and still turns about the vertical is spinning.
enum class Phase { sliding, rolling, spinning, resting };

// A stretch of constant acceleration. It lasts until `end`, unless the ball meets something first.
struct Motion {
  double start = 0;
  double end = never;
  Phase phase = Phase::resting;
  Body body;  // At the start.
  Vec acceleration;
  Vec spin_change;        // Of the spin's x and y, each second.
  double side_decay = 0;  // What its z loses each second, until there is none.

  bool moves() const { return phase == Phase::sliding || phase == Phase::rolling; }

  Vec position_at(double time) const {
    const double t = time - start;
    return body.position + (body.velocity + acceleration * (t / 2)) * t;
  }

  Vec velocity_at(double time) const { return body.velocity + acceleration * (time - start); }

  Body at(double time) const;

  // Holds the ball's centre from one time to another.
  Box sweep(double from, double to) const;
};

// How a ball that is left alone goes on.
Motion motion_from(const Physics& physics, const Body& body, double time);

// What follows when a motion comes to its own end.
Motion motion_after(const Physics& physics, const Motion& motion);

}  // namespace gasthaus::billiards
