#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include "base/allowance.hpp"
#include "room/live/surroundings.hpp"

// Work on the pool is paid for afterwards, in milliseconds of CPU time. Whoever is in debt waits.
namespace gasthaus::room {

inline Rate work_rate(std::chrono::seconds per_minute) {
  const double ms = std::chrono::duration<double, std::milli>(per_minute).count();
  return {ms / 60, ms};
}

inline void run_metered(const Surroundings& surroundings, std::shared_ptr<Allowance> payer,
                        Task work, Task done) {
  Clock& clock = surroundings.clock;
  auto cost_ms = std::make_shared<double>(0);
  surroundings.pool.run(
      [&clock, cost_ms, work = std::move(work)]() mutable {
        const double before_ms = clock.thread_cpu_ms();
        work();
        *cost_ms = clock.thread_cpu_ms() - before_ms;
      },
      [&clock, cost_ms, payer = std::move(payer), done = std::move(done)]() mutable {
        payer->charge(clock.now_ms(), *cost_ms);
        done();
      });
}

}  // namespace gasthaus::room
