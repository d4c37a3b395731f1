#pragma once

#include <vector>

#include "adventure/geometry.hpp"

namespace gasthaus::content::tiled {

struct Point {
  double x = 0;
  double y = 0;
};

// Any of Tiled's shapes, as a path. A lone point is an open path.
struct Shape {
  std::vector<Point> points;
  bool closed = false;
};

// With the top left corner of their box at 0, 0. Without width or height, they are open.
Shape rectangle(Point size);
Shape ellipse(Point size);
Shape capsule(Point size);

// Clockwise about 0, 0, with y pointing down.
Point turned(Point point, double degrees);

// These take a shape that is measured in cells. A closed shape does not cover a cell that it only
// touches. A point or line on the border between cells is in the one to the right or below.

// The smallest rectangle around the covered cells, cut to `limits`. It may be empty.
adventure::Rect bounds_of(const Shape& shape, const adventure::Rect& limits);
// `bounds` is what bounds_of returned.
adventure::Area area_of(const Shape& shape, const adventure::Rect& bounds);

}  // namespace gasthaus::content::tiled
