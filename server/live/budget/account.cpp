#include "live/budget/account.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gasthaus::live {

Cost share_of(Cost cost, std::size_t parts) {
  for (double& amount : cost) amount /= static_cast<double>(std::max<std::size_t>(parts, 1));
  return cost;
}

Account::Account(const Budget& budget)
    : budget_(budget),
      left_{Allowance(budget.rates[loop_ms]), Allowance(budget.rates[worker_ms]),
            Allowance(budget.rates[stored_bytes]), Allowance(budget.rates[sent_bytes])} {}

void Account::charge(std::int64_t now_ms, const Cost& cost) {
  for (std::size_t resource = 0; resource < resource_count; ++resource) {
    left_[resource].charge(now_ms, cost[resource]);
  }
}

Outcome<> Account::check(std::int64_t now_ms, Resource resource) const {
  if (!left_[resource].is_in_debt(now_ms)) return {};
  constexpr std::array<std::string_view, resource_count> deeds{
      "kept the server very busy", "asked for a great many odds, replays or logs",
      "stored a great deal in a short time", "been sent a great deal in a short time"};
  return std::unexpected(
      too_fast(fmt::format("{} {}.", budget_.owner, deeds[resource]), wait_for(now_ms, resource)));
}

Outcome<> Account::check_held_bytes() const {
  if (held_bytes_ <= budget_.held_bytes) return {};
  return std::unexpected(too_fast(fmt::format("{} large downloads under way.", budget_.owner),
                                  std::chrono::seconds(5)));
}

bool Account::is_full(std::int64_t now_ms) const {
  return std::ranges::all_of(left_, [now_ms](const auto& left) { return left.is_full(now_ms); });
}

Refusal too_fast(std::string_view cause, std::chrono::milliseconds wait) {
  const auto seconds =
      std::max(std::chrono::ceil<std::chrono::seconds>(wait), std::chrono::seconds(1));
  return {"too_fast",
          seconds.count() > 1 ? fmt::format("{} Try again in {} seconds.", cause, seconds.count())
                              : fmt::format("{} Try again in a second.", cause),
          static_cast<int>(seconds.count())};
}

}  // namespace gasthaus::live
