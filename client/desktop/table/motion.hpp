#pragma once

#include <array>
#include <vector>

#include "desktop/ui/geometry.hpp"
#include "gasthaus/v1/table.pb.h"

// Where balls are and how they lie, in metres and seconds.
namespace gasthaus::desktop {

struct BallInView {
  std::uint32_t number = 0;
  Vec place;
  float sunk = 0;  // From 0 on the cloth to 1 at the bottom of a pocket.
};

inline constexpr double seconds_to_sink = 0.25;

std::vector<BallInView> balls_at_rest(const v1::TableState& state);

// `time` counts from the strike. A potted ball sinks into the nearest pocket, and is then left out.
std::vector<BallInView> balls_during(const v1::Shot& shot, const v1::TableShape& shape,
                                     double time);

Vec place_on(const v1::Path& path, double time);

// x and y are the table's, and z points up.
using Direction3 = std::array<float, 3>;

// How a ball has turned.
class Orientation {
 public:
  // Which point of the ball as it lay at first now looks in this direction.
  Direction3 point_facing(Direction3 direction) const;

  // By the right hand, in radians about each axis.
  void turn(Direction3 angle);

  // As the ball rolls and spins along its path between these times.
  void follow(const v1::Path& path, float radius, double from, double to);

  friend bool operator==(const Orientation&, const Orientation&) = default;

 private:
  std::array<Direction3, 3> axes_{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

}  // namespace gasthaus::desktop
