#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace gasthaus::desktop {

using Vec = ImVec2;

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
inline float length(Vec a) { return std::hypot(a.x, a.y); }
inline Vec mix(Vec from, Vec to, float share) { return from + (to - from) * share; }

// The zero vector stays as it is.
inline Vec unit(Vec a) { return length(a) > 0 ? a * (1 / length(a)) : a; }

// A rectangle of the screen, in points. A layout is made by cutting pieces off one.
struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Box at(Vec corner, Vec size) { return {corner.x, corner.y, size.x, size.y}; }
  static Box around(Vec centre, Vec size) { return at(centre - size * 0.5F, size); }

  Vec min() const { return {x, y}; }
  Vec max() const { return {x + w, y + h}; }
  Vec size() const { return {w, h}; }
  Vec centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Vec p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }

  Box inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  Box inset(float margin) const { return inset(margin, margin); }

  // A box of this size in the middle, on whole points.
  Box middle(float width, float height) const {
    return {std::floor(x + (w - width) / 2), std::floor(y + (h - height) / 2), width, height};
  }

  // Each returns the piece, and leaves this box as the rest beyond `space`.
  Box cut_top(float height, float space = 0) {
    const Box piece{x, y, w, height};
    y += height + space;
    h -= height + space;
    return piece;
  }
  Box cut_bottom(float height, float space = 0) {
    h -= height + space;
    return {x, y + h + space, w, height};
  }
  Box cut_left(float width, float space = 0) {
    const Box piece{x, y, width, h};
    x += width + space;
    w -= width + space;
    return piece;
  }
  Box cut_right(float width, float space = 0) {
    w -= width + space;
    return {x + w + space, y, width, h};
  }
};

}  // namespace gasthaus::desktop
