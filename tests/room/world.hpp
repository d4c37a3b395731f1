#pragma once

#include <deque>
#include <map>
#include <memory>
#include <utility>

#include "live/guests/connection.hpp"
#include "live/runtime.hpp"

namespace gasthaus::room {

inline live::Frame joined(const live::FrameParts& parts) {
  std::string whole;
  for (const live::Frame& part : parts) whole += part ? *part : "";
  return std::make_shared<const std::string>(std::move(whole));
}

// A clock and workers that do nothing until a test says so, all on its thread.
class World final : public live::Clock {
 public:
  class Desk final : public live::Worker {
   public:
    explicit Desk(World& world) : world_(world) {}
    void run(live::Task work, live::Task done) override {
      jobs_.emplace_back(std::move(work), std::move(done));
    }

    // Does the oldest piece of work, if there is any, and queues its sequel on the loop.
    bool work_once() {
      if (jobs_.empty()) return false;
      auto [work, done] = std::move(jobs_.front());
      jobs_.pop_front();
      work();
      world_.soon(std::move(done));
      return true;
    }

    bool is_idle() const { return jobs_.empty(); }

   private:
    World& world_;
    std::deque<std::pair<live::Task, live::Task>> jobs_;
  };

  explicit World(std::int64_t now_ms) : now_ms_(now_ms) {}

  std::int64_t now_ms() const override { return now_ms_; }
  double thread_cpu_ms() const override { return cpu_ms; }
  void soon(live::Task task) override { loop_.push_back(std::move(task)); }

  std::unique_ptr<live::Alarm> after(std::chrono::milliseconds delay, live::Task task) override {
    auto alarm = std::make_unique<Pending>();
    alarm->task = std::make_shared<live::Task>(std::move(task));
    alarms_.emplace(now_ms_ + delay.count(), alarm->task);
    return alarm;
  }

  // All that is waiting on the loop, and none of the workers' work.
  void run_loop() {
    for (; !loop_.empty(); loop_.pop_front()) loop_.front()();
  }

  void settle() {
    do {
      run_loop();
    } while (disk.work_once() || pool.work_once());
  }

  bool is_idle() const { return loop_.empty() && disk.is_idle() && pool.is_idle(); }

  // Moves the clock, and queues the alarms that have fallen due.
  void advance(std::chrono::milliseconds time) {
    now_ms_ += time.count();
    while (!alarms_.empty() && alarms_.begin()->first <= now_ms_) {
      soon([due = alarms_.extract(alarms_.begin()).mapped()] {
        if (const auto task = due.lock()) (*task)();
      });
    }
  }

  // Lets the time go by, with all that falls due in it.
  void pass(std::chrono::milliseconds time) {
    const std::int64_t end_ms = now_ms_ + time.count();
    for (settle(); !alarms_.empty() && alarms_.begin()->first <= end_ms; settle()) {
      const auto due = alarms_.extract(alarms_.begin());
      now_ms_ = due.key();
      if (const auto task = due.mapped().lock()) (*task)();
    }
    now_ms_ = end_ms;
  }

  bool has_alarms() {
    std::erase_if(alarms_, [](const auto& alarm) { return alarm.second.expired(); });
    return !alarms_.empty();
  }

  Desk disk{*this};
  Desk pool{*this};
  double cpu_ms = 0;  // Work is free, unless it adds to this.

 private:
  struct Pending final : live::Alarm {
    std::shared_ptr<live::Task> task;
  };

  std::int64_t now_ms_;
  std::deque<live::Task> loop_;
  std::multimap<std::int64_t, std::weak_ptr<live::Task>> alarms_;
};

}  // namespace gasthaus::room
