#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "tests/load/network.hpp"
#include "tests/load/server.hpp"

namespace gasthaus::tests {

// A client that sends commands, and is answered in their order.
class Sender {
 public:
  virtual ~Sender() = default;

  void send_timed();
  std::size_t waiting() const { return sent_at_.size(); }

  std::function<void(double milliseconds)> on_answer;

 protected:
  virtual void send_command() = 0;
  void answered();

 private:
  std::deque<Clock::time_point> sent_at_;
};

struct Measure {
  double per_second;
  double cpu_microseconds;  // The server's, for each command.
  double median_ms;
  double p99_ms;
};

// At random moments, `per_second` in all. For 0, each sender goes on as soon as it is answered.
// The first two seconds are not counted.
Measure drive(Network& network, const Server& server, std::span<Sender* const> senders,
              double per_second, Clock::duration time);

double milliseconds_since(Clock::time_point start);
double percentile(std::vector<double> values, double share);

}  // namespace gasthaus::tests
