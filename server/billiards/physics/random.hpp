#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "billiards/physics/vector.hpp"

namespace gasthaus::billiards {

// SplitMix64. The standard library's distributions and shuffle differ between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  explicit Random(std::string_view seed) {
    for (const unsigned char byte : seed) state_ = next() ^ byte;
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // From 0 to one less than `count`.
  int below(std::size_t count) { return static_cast<int>(next() % count); }

  double between(double low, double high) {
    return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
  }

  Vec within(const Box& box) {
    return {between(box.low.x, box.high.x), between(box.low.y, box.high.y)};
  }

  Vec in_unit_circle() {
    while (true) {
      const Vec point = within({{-1, -1}, {1, 1}});
      if (squared(point) < 1 && squared(point) > 0) return point;
    }
  }

  // Bell-shaped around 0, with a standard deviation of 1.
  double error() {
    double sum = 0;
    for (int i = 0; i < 3; ++i) sum += between(-1, 1);
    return sum;
  }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace gasthaus::billiards
