#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <unordered_map>

#include "base/allowance.hpp"

namespace gasthaus {

// An allowance for each address, seat or room. One that is full, and that nobody holds, is
// forgotten. Each is made from the `Terms`.
template <class Kind = Allowance, class Terms = Rate>
class Allowances {
 public:
  explicit Allowances(Terms terms) : terms_(terms) {}

  std::shared_ptr<Kind> of(const std::string& key, std::int64_t now_ms) {
    if (by_key_.size() >= sweep_at_) sweep(now_ms);
    std::shared_ptr<Kind>& allowance = by_key_[key];
    if (!allowance) allowance = std::make_shared<Kind>(terms_);
    return allowance;
  }

  const Terms& terms() const { return terms_; }
  std::size_t size() const { return by_key_.size(); }

 private:
  static constexpr std::size_t first_sweep = 1024;

  // Only each time that their number has doubled, so a lookup takes constant time on average.
  void sweep(std::int64_t now_ms) {
    std::erase_if(by_key_, [now_ms](const auto& entry) {
      return entry.second.use_count() == 1 && entry.second->is_full(now_ms);
    });
    sweep_at_ = std::max(first_sweep, 2 * by_key_.size());
  }

  Terms terms_;
  std::unordered_map<std::string, std::shared_ptr<Kind>> by_key_;
  std::size_t sweep_at_ = first_sweep;
};

}  // namespace gasthaus
