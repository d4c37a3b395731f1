#pragma once

#include <optional>
#include <string>

#include "gasthaus/v1/table.pb.h"

namespace gasthaus::desktop {

// Decides when to tell the others how this player aims: on a change, but at most 20 times a second.
class AimSender {
 public:
  // What to send now, if anything. `cue` is absent while nobody aims.
  std::optional<v1::Aim> offer(const std::optional<v1::Shoot>& cue, double now);

  // When to offer again though nothing has changed, because a change was held back.
  std::optional<double> held_until() const {
    return held_ ? std::optional(next_at_) : std::nullopt;
  }

 private:
  std::string sent_;
  double next_at_ = 0;
  bool held_ = false;
};

}  // namespace gasthaus::desktop
