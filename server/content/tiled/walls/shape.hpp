#pragma once

#include <vector>

#include "adventure/model/geometry.hpp"

namespace gasthaus::content::tiled {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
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

// Turned about 0, 0, which is then moved to `corner`.
Shape placed(Shape shape, Point corner, double degrees);

bool is_point(const Shape& shape);

// Whether the point is inside the shape or on its outline.
bool holds(const Shape& shape, Point point);

// These take a shape that is measured in cells. A closed shape does not cover a cell that it only
// touches. A point or line on the border between cells is in the one to the right or below.

// With its corners moved onto grid lines that are less than a quarter of a cell away, so that what
// was drawn freehand spills into no more cells. A shape that would lose a side stays as it is.
Shape snapped(const Shape& shape);

// The smallest rectangle around the covered cells, cut to `limits`. It may be empty.
adventure::Rect bounds_of(const Shape& shape, const adventure::Rect& limits);
// `bounds` is what bounds_of returned.
adventure::Area area_of(const Shape& shape, const adventure::Rect& bounds);

void for_each_cell(const adventure::Area& area, auto visit) {
  for (int y = area.bounds.y; y < area.bounds.y + area.bounds.height; ++y) {
    for (int x = area.bounds.x; x < area.bounds.x + area.bounds.width; ++x) {
      if (area.contains({x, y})) visit(adventure::Cell{x, y});
    }
  }
}

}  // namespace gasthaus::content::tiled
