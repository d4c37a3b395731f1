#pragma once

#include <deque>

#include "gasthaus/v1/event.pb.h"
#include "room/limits.hpp"
#include "room/viewer.hpp"
#include "store/log_lines.hpp"

namespace gasthaus::room {

// The end of a room's log, for those who arrive.
class RecentLog {
 public:
  void apply(const v1::Event& event) {
    if (!event.logged()) return;
    bytes_ += lines_.emplace_back(event).ByteSizeLong();
    if (store::counts_as_line(event)) ++counted_;
    while (lines_.size() > 1 && (counted_ > max_log_lines || bytes_ > max_log_bytes ||
                                 !store::counts_as_line(lines_.front()))) {
      bytes_ -= lines_.front().ByteSizeLong();
      if (store::counts_as_line(lines_.front())) --counted_;
      lines_.pop_front();
    }
  }

  void show(v1::Snapshot& snapshot, const Viewer& viewer) const {
    for (const v1::Event& line : lines_) {
      if (may_see(viewer, line)) *snapshot.add_log() = line;
    }
  }

  const std::deque<v1::Event>& lines() const { return lines_; }

 private:
  std::deque<v1::Event> lines_;
  std::size_t counted_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace gasthaus::room
