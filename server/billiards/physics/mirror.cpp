#include "billiards/physics/mirror.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

constexpr double rounding = 1e-12;

bool are_alike(const Body& one, const Body& other) {
  const Vec3 spin = one.spin - other.spin;
  return squared(one.position - other.position) + squared(one.velocity - other.velocity) +
             dot(spin, spin) <
         rounding * rounding;
}

}  // namespace

std::optional<Mirror> Mirror::of(const Table& table, std::span<const Ball> balls,
                                 const Body& struck) {
  Mirror mirror({table.length / 2, table.width / 2},
                std::abs(struck.velocity.x) > std::abs(struck.velocity.y));
  if (!are_alike(struck, mirror.image_of(struck))) return std::nullopt;
  for (const Ball& ball : balls) {
    const auto twin = std::ranges::find_if(balls, [&](const Ball& other) {
      return are_alike({other.position}, mirror.image_of({ball.position}));
    });
    if (twin == balls.end()) return std::nullopt;
    mirror.twins_.push_back(static_cast<int>(twin - balls.begin()));
  }
  return mirror;
}

Body Mirror::steadied(int ball, const Body& body, std::span<const Motion> motions,
                      double now) const {
  const bool on_line = twins_[ball] == ball;
  const Body image = image_of(on_line ? body : motions[twins_[ball]].at(now));
  if (!are_alike(body, image)) return body;
  if (!on_line) return image;
  return {(body.position + image.position) / 2, (body.velocity + image.velocity) / 2,
          (body.spin + image.spin) * 0.5};
}

// Spin turns the other way in a mirror, except around the mirror's normal.
Body Mirror::image_of(Body body) const {
  if (lengthwise_) {
    body.position.y = 2 * centre_.y - body.position.y;
    body.velocity.y = -body.velocity.y;
    body.spin.x = -body.spin.x;
  } else {
    body.position.x = 2 * centre_.x - body.position.x;
    body.velocity.x = -body.velocity.x;
    body.spin.y = -body.spin.y;
  }
  body.spin.z = -body.spin.z;
  return body;
}

}  // namespace gasthaus::billiards
