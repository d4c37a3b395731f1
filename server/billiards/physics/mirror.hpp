#pragma once

#include <optional>
#include <span>
#include <vector>

#include "billiards/physics/shot.hpp"

namespace gasthaus::billiards {

// Keeps a symmetric shot symmetric. The two halves of the table round differently, and every
// collision magnifies the difference, until after a dozen it could be seen.
class Mirror {
 public:
  // Empty unless the stroke runs along one of the table's centre lines, and every ball has its twin
  // on the other side or lies on that line.
  static std::optional<Mirror> of(const Table& table, std::span<const Ball> balls,
                                  const Body& struck);

  // The image of the ball's twin if `body` differs from that by rounding alone, or else `body`.
  Body steadied(int ball, const Body& body, std::span<const Motion> motions, double now) const;

 private:
  Mirror(Vec centre, bool lengthwise) : centre_(centre), lengthwise_(lengthwise) {}

  Body image_of(Body body) const;

  Vec centre_;
  bool lengthwise_;
  // For each ball, an index into the balls.
  std::vector<int> twins_;
};

}  // namespace gasthaus::billiards
