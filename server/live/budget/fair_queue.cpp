#include "live/budget/fair_queue.hpp"

#include <spdlog/spdlog.h>

#include <exception>
#include <utility>

namespace gasthaus::live {

void FairQueue::add(Group group, Task start) {
  Jobs& jobs = by_group_[group];
  jobs.waiting.push_back(std::move(start));
  line_up(group, jobs);
  start_what_may();
}

void FairQueue::finish(Group group) {
  Jobs& jobs = by_group_.at(group);
  --under_way_;
  --jobs.under_way;
  line_up(group, jobs);
  if (jobs.under_way == 0 && jobs.waiting.empty()) by_group_.erase(group);
  start_what_may();
}

std::size_t FairQueue::waiting(Group group) const {
  const auto found = by_group_.find(group);
  return found == by_group_.end() ? 0 : found->second.waiting.size();
}

void FairQueue::line_up(Group group, Jobs& jobs) {
  if (jobs.is_in_line || jobs.waiting.empty() || jobs.under_way == at_once_per_group_) return;
  jobs.is_in_line = true;
  line_.push_back(group);
}

void FairQueue::start_what_may() {
  if (std::exchange(starting_, true)) return;
  while (under_way_ < at_once_ && !line_.empty()) {
    const Group group = line_.front();
    line_.pop_front();
    Jobs& jobs = by_group_.at(group);
    Task start = std::move(jobs.waiting.front());
    jobs.waiting.pop_front();
    jobs.is_in_line = false;
    ++jobs.under_way;
    ++under_way_;
    line_up(group, jobs);
    try {
      start();
    } catch (const std::exception& error) {
      spdlog::error("A queued job failed to start: {}", error.what());
    }
  }
  starting_ = false;
}

}  // namespace gasthaus::live
