#pragma once

#include <optional>
#include <string_view>

#include "billiards/physics/table.hpp"

namespace gasthaus::billiards {

enum class Model { classic, spin };

std::string_view name_of(Model model);
std::optional<Model> model_named(std::string_view name);

inline constexpr int least_friction = 1;
inline constexpr int most_friction = 9;

// Metres a second.
inline constexpr double classic_full_speed = 4;
inline constexpr double top_speed = 12;

// How the spin model's cloth slows a ball, in metres (or radians) a second squared.
inline constexpr double gravity = 9.81;
inline constexpr double sliding_deceleration = 0.2 * gravity;
inline constexpr double rolling_deceleration = 0.01 * gravity;
inline constexpr double side_spin_decay = 10.9;

// All that decides how a shot runs, but for the balls.
struct Physics {
  const Table* table = &pool_table();
  Model model = Model::classic;
  // Classic: how often a shot of classic_full_speed crosses the table lengthwise.
  int friction = 3;
  // Spin: how balls meet.
  double ball_restitution = 0.95;
  bool balls_throw = true;
  // Classic: the cue reaches the top speed, as a break needs. The cloth stays as it is.
  bool real_speeds = false;

  friend bool operator==(const Physics&, const Physics&) = default;

  double full_speed() const {
    return model == Model::spin || real_speeds ? top_speed : classic_full_speed;
  }

  // In ball radii. Further out, a real cue would slip off the ball.
  double max_tip() const { return model == Model::spin ? 0.5 : 0; }

  // Of a ball that does not slide.
  double deceleration() const {
    if (model == Model::spin) return rolling_deceleration;
    const double crossing = table->length - 2 * table->ball_radius;
    return classic_full_speed * classic_full_speed / (2 * friction * crossing);
  }
};

// The coefficient of friction between two balls whose surfaces slip at this speed (Alciatore).
double ball_friction(double slip_speed);

}  // namespace gasthaus::billiards
