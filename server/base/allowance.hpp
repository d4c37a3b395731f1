#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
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

  // Takes the cost even if that leaves a debt.
  void charge(std::int64_t now_ms, double cost) {
    left_ = left_at(now_ms) - cost;
    last_ms_ = now_ms;
  }

  // How long until that much can be spent. For 0, until there is no debt.
  std::chrono::milliseconds wait_for(std::int64_t now_ms, double cost) const {
    const double lacking = std::max(cost - left_at(now_ms), 0.0);
    return std::chrono::milliseconds(std::llround(std::ceil(lacking / rate_.per_second * 1000)));
  }

  bool is_in_debt(std::int64_t now_ms) const { return left_at(now_ms) < 0; }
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
