#pragma once

#include <cmath>

// All of the physics uses + - * / and sqrt alone, which IEEE 754 fixes to the last bit.
namespace gasthaus::billiards {

struct Vec {
  double x = 0;
  double y = 0;

  friend bool operator==(const Vec&, const Vec&) = default;
};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec operator/(Vec a, double divisor) { return {a.x / divisor, a.y / divisor}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
constexpr double squared(Vec a) { return dot(a, a); }
constexpr Vec left_of(Vec a) { return {-a.y, a.x}; }
inline double length(Vec a) { return std::sqrt(squared(a)); }

// `a` must not be zero.
inline Vec unit(Vec a) { return a / length(a); }

// The same for any finite vector, however long or short. Zero is taken to point along x.
inline Vec direction_of(Vec a) {
  const double size = std::abs(a.x) > std::abs(a.y) ? std::abs(a.x) : std::abs(a.y);
  return size == 0 ? Vec{1, 0} : unit(a / size);
}

// z points up.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  constexpr Vec flat() const { return {x, y}; }
};

constexpr Vec3 raised(Vec a, double z = 0) { return {a.x, a.y, z}; }
constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, double by) { return {a.x * by, a.y * by, a.z * by}; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

struct Box {
  Vec low;
  Vec high;

  constexpr bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }

  constexpr Box grown(double margin) const {
    return {low - Vec{margin, margin}, high + Vec{margin, margin}};
  }
};

}  // namespace gasthaus::billiards
