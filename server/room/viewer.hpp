#pragma once

#include <algorithm>

#include "base/turn_context.hpp"
#include "gasthaus/v1/audience.pb.h"
#include "gasthaus/v1/seat.pb.h"

namespace gasthaus::room {

struct Viewer {
  v1::Role role = v1::ROLE_WATCHER;
  SeatId seat = 0;  // Watchers have none.
};

// The one place that decides who sees an event or a prompt: live, catching up, in a snapshot or in
// an export.
template <class Message>
bool may_see(const Viewer& viewer, const Message& message) {
  if (!message.has_audience()) return true;
  const v1::Audience& audience = message.audience();
  if (viewer.role == v1::ROLE_WATCHER) return audience.watchers();
  return audience.players() || (audience.hosts() && viewer.role == v1::ROLE_HOST) ||
         std::ranges::count(audience.seats(), viewer.seat) > 0;
}

}  // namespace gasthaus::room
