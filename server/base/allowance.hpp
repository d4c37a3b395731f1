#pragma once

#include <algorithm>
#include <cstdint>

namespace gasthaus {

struct Rate {
  double per_second;
  double burst;
};

// A token bucket, full at first.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate), left_(rate.burst) {}

  bool spend(std::int64_t now_ms, double cost = 1) {
    left_ = left_at(now_ms);
    last_ms_ = now_ms;
    if (left_ < cost) return false;
    left_ -= cost;
    return true;
  }

  bool is_full(std::int64_t now_ms) const { return left_at(now_ms) >= rate_.burst; }

 private:
  double left_at(std::int64_t now_ms) const {
    const double seconds = static_cast<double>(std::max<std::int64_t>(now_ms - last_ms_, 0)) / 1000;
    return std::min(rate_.burst, left_ + seconds * rate_.per_second);
  }

  Rate rate_;
  double left_;
  std::int64_t last_ms_ = 0;
};

}  // namespace gasthaus
