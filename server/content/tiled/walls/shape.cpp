#include "content/tiled/walls/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace gasthaus::content::tiled {
namespace {

using adventure::Area;
using adventure::Rect;

// Tiled saves six digits, so what was snapped to the grid may miss it by a hair.
constexpr double hair = 1e-3;

// The cells from `first` up to, but not including, `end`.
struct Run {
  int first = 0;
  int end = 0;
};

Run run_between(double a, double b, bool closed, Run limits) {
  const auto [low, high] = std::minmax(a, b);
  const double first = std::floor(low + hair);
  const double end = closed ? std::ceil(high - hair) : std::floor(high + hair) + 1;
  const auto cut = [&](double at) {
    return static_cast<int>(std::clamp<double>(at, limits.first, limits.end));
  };
  return {cut(first), cut(end)};
}

Run columns_of(const Rect& rect) { return {rect.x, rect.x + rect.width}; }
Run rows_of(const Rect& rect) { return {rect.y, rect.y + rect.height}; }

double x_at(Point from, Point to, double y) {
  return std::lerp(from.x, to.x, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0));
}

void cover(Area& area, Run columns, int row) {
  for (int x = columns.first; x < columns.end; ++x)
    area.mask[area.bounds.index_of({x, row})] = true;
}

void cover_edge(Area& area, Point from, Point to, bool closed) {
  const Run rows = run_between(from.y, to.y, closed, rows_of(area.bounds));
  const bool level = std::abs(to.y - from.y) < hair;
  for (int row = rows.first; row < rows.end; ++row) {
    const double enters = level ? from.x : x_at(from, to, row);
    const double leaves = level ? to.x : x_at(from, to, row + 1);
    const bool slanted = !level && std::abs(leaves - enters) > hair;
    cover(area, run_between(enters, leaves, closed || slanted, columns_of(area.bounds)), row);
  }
}

// The cells whose middle is inside. Any other that the shape overlaps is crossed by an edge.
void cover_inside(Area& area, const std::vector<Point>& points) {
  for (int row = area.bounds.y; row < area.bounds.y + area.bounds.height; ++row) {
    const double middle = row + 0.5;
    std::vector<double> crossings;
    Point from = points.back();
    for (const Point to : points) {
      if ((from.y < middle) != (to.y < middle)) crossings.push_back(x_at(from, to, middle));
      from = to;
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      cover(area, run_between(crossings[i], crossings[i + 1], true, columns_of(area.bounds)), row);
    }
  }
}

bool is_on_edge(Point from, Point to, Point point) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point away{point.x - from.x, point.y - from.y};
  const double squared = along.x * along.x + along.y * along.y;
  const double part =
      squared == 0 ? 0 : std::clamp((away.x * along.x + away.y * along.y) / squared, 0.0, 1.0);
  return std::hypot(away.x - part * along.x, away.y - part * along.y) < hair;
}

Shape rounded_box(Point size, Point radius) {
  constexpr int steps = 32;  // For each corner.
  Shape shape{.closed = size.x != 0 && size.y != 0};
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre{corner == 0 || corner == 3 ? size.x - radius.x : radius.x,
                       corner < 2 ? size.y - radius.y : radius.y};
    for (int step = 0; step <= steps; ++step) {
      const Point unit = turned({1, 0}, 90.0 * (corner * steps + step) / steps);
      shape.points.push_back({centre.x + radius.x * unit.x, centre.y + radius.y * unit.y});
    }
  }
  return shape;
}

}  // namespace

Shape rectangle(Point size) {
  return {{{0, 0}, {size.x, 0}, size, {0, size.y}}, size.x != 0 && size.y != 0};
}

Shape ellipse(Point size) { return rounded_box(size, {size.x / 2, size.y / 2}); }

Shape capsule(Point size) {
  const double radius = std::min(size.x, size.y) / 2;
  return rounded_box(size, {radius, radius});
}

Point turned(Point point, double degrees) {
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Shape placed(Shape shape, Point corner, double degrees) {
  for (Point& point : shape.points) {
    point = turned(point, degrees);
    point = {point.x + corner.x, point.y + corner.y};
  }
  return shape;
}

bool is_point(const Shape& shape) {
  return std::ranges::count(shape.points, shape.points.front()) == std::ssize(shape.points);
}

bool holds(const Shape& shape, Point point) {
  bool inside = false;
  Point from = shape.closed ? shape.points.back() : shape.points.front();
  for (const Point to : shape.points) {
    if (is_on_edge(from, to, point)) return true;
    if ((from.y < point.y) != (to.y < point.y) && x_at(from, to, point.y) < point.x) {
      inside = !inside;
    }
    from = to;
  }
  return shape.closed && inside;
}

Shape snapped(const Shape& shape) {
  const auto snap = [](double at) {
    return std::abs(at - std::round(at)) < 0.25 ? std::round(at) : at;
  };
  Shape result{.closed = shape.closed};
  Point from = shape.points.back();
  for (const Point to : shape.points) {
    const Point moved{snap(to.x), snap(to.y)};
    if (from != to && moved == Point{snap(from.x), snap(from.y)}) return shape;
    result.points.push_back(moved);
    from = to;
  }
  return result;
}

Rect bounds_of(const Shape& shape, const Rect& limits) {
  const auto [left, right] = std::ranges::minmax(shape.points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(shape.points, {}, &Point::y);
  const Run columns = run_between(left.x, right.x, shape.closed, columns_of(limits));
  const Run rows = run_between(top.y, bottom.y, shape.closed, rows_of(limits));
  if (columns.end <= columns.first || rows.end <= rows.first) return {};
  return {columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};
}

Area area_of(const Shape& shape, const Rect& bounds) {
  Area area{bounds, std::vector<bool>(static_cast<std::size_t>(bounds.width) * bounds.height)};
  Point from = shape.closed ? shape.points.back() : shape.points.front();
  for (const Point to : shape.points) {
    cover_edge(area, std::exchange(from, to), to, shape.closed);
    if (!shape.closed) cover_edge(area, to, to, false);
  }
  if (shape.closed) cover_inside(area, shape.points);

  const auto covered = std::count(area.mask.begin(), area.mask.end(), true);
  if (covered == 0) return {};
  if (covered == std::ssize(area.mask)) return {bounds};
  return area;
}

}  // namespace gasthaus::content::tiled
