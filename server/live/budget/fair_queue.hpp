#pragma once

#include <cstddef>
#include <deque>
#include <unordered_map>

#include "live/runtime.hpp"

namespace gasthaus::live {

// Keeps only so many jobs under way. Groups take turns, so a job waits for one job of each other
// group at most, however many those have queued.
class FairQueue {
 public:
  using Group = const void*;

  FairQueue(std::size_t at_once, std::size_t at_once_per_group)
      : at_once_(at_once), at_once_per_group_(at_once_per_group) {}

  // Calls `start` now or later. The job is under way from then until finish() is called for it.
  void add(Group group, Task start);
  void finish(Group group);

  std::size_t waiting(Group group) const;

 private:
  struct Jobs {
    std::deque<Task> waiting;
    std::size_t under_way = 0;
    bool is_in_line = false;
  };

  void line_up(Group group, Jobs& jobs);
  void start_what_may();

  std::size_t at_once_;
  std::size_t at_once_per_group_;
  std::unordered_map<Group, Jobs> by_group_;
  std::deque<Group> line_;  // Those that have a job waiting, and may start it.
  std::size_t under_way_ = 0;
  bool starting_ = false;  // A job may finish, or add another, while it is being started.
};

}  // namespace gasthaus::live
