#include "tests/load/sender.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

namespace gasthaus::tests {

void Sender::send_timed() {
  sent_at_.push_back(Clock::now());
  send_command();
}

void Sender::answered() {
  if (sent_at_.empty()) return;
  const double waited = milliseconds_since(sent_at_.front());
  sent_at_.pop_front();
  if (on_answer) on_answer(waited);
}

Measure drive(Network& network, const Server& server, std::span<Sender* const> senders,
              double per_second, Clock::duration time) {
  std::vector<double> waits;
  for (Sender* sender : senders) {
    sender->on_answer = [&waits, sender, per_second](double milliseconds) {
      waits.push_back(milliseconds);
      if (per_second == 0) sender->send_timed();
    };
    if (per_second == 0) sender->send_timed();
  }
  std::mt19937 random(1);
  const auto go_on_for = [&](Clock::duration span) {
    const auto end = Clock::now() + span;
    for (auto next = Clock::now(); per_second > 0 && next < end; network.run_to(next)) {
      senders[random() % senders.size()]->send_timed();
      const std::chrono::duration<double> gap{std::exponential_distribution<>(per_second)(random)};
      next += std::chrono::duration_cast<Clock::duration>(gap);
    }
    network.run_to(end);
  };

  go_on_for(std::chrono::seconds(2));
  waits.clear();
  const double cpu_before = server.cpu_seconds();
  const auto start = Clock::now();
  go_on_for(time);
  const auto count = static_cast<double>(waits.size());
  const Measure measure{count * 1000 / milliseconds_since(start),
                        (server.cpu_seconds() - cpu_before) * 1e6 / count, percentile(waits, 0.5),
                        percentile(waits, 0.99)};
  for (Sender* sender : senders) sender->on_answer = nullptr;
  network.run_until("the last answers", [&] {
    return std::ranges::all_of(senders, [](Sender* sender) { return sender->waiting() == 0; });
  });
  return measure;
}

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share) {
  if (values.empty()) throw std::runtime_error("Nothing was measured.");
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(static_cast<double>(values.size() - 1) * share)];
}

}  // namespace gasthaus::tests
