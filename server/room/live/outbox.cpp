#include "room/live/outbox.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"

namespace gasthaus::room {
namespace {

void send_welcome(Guest& guest, Outbox::Welcome& reply) {
  if (guest.line == nullptr) return;
  v1::Welcome& welcome = *reply.frame.mutable_welcome();
  const Viewer viewer{welcome.role(), welcome.seat()};
  v1::ServerFrame catch_up;
  if (reply.missed) {
    for (v1::Event& event : **reply.missed) {
      if (event.seq() <= welcome.seq() && may_see(viewer, event)) {
        *catch_up.add_events() = std::move(event);
      }
    }
  }
  welcome.set_missed(static_cast<std::uint32_t>(catch_up.events_size()));
  guest.line->send_opening(encode(guest.line->encoding(), reply.frame));
  if (welcome.missed() > 0) guest.line->send_opening(encode(guest.line->encoding(), catch_up));
  guest.welcomed_as = viewer;
  guest.seq = welcome.seq();
  guest.presence_version = reply.presence_version;
}

// Builds each guest's frame. Those to whom nothing is personal all get the very same one.
class Round {
 public:
  explicit Round(Outbox& outbox)
      : outbox_(outbox), all_public_(std::ranges::none_of(outbox.events, [](const auto& outgoing) {
          return outgoing.event().has_audience();
        })) {}

  void serve(Guest& guest) {
    if (guest.line == nullptr || !guest.welcomed_as) return;
    Frame frame;
    if (gets_the_common_frame(guest)) {
      auto [common, is_new] = common_frames_.try_emplace(guest.line->encoding());
      if (is_new) common->second = frame_for(guest);
      frame = common->second;
    } else {
      frame = frame_for(guest);
    }
    if (frame) guest.line->send(std::move(frame));
  }

 private:
  bool gets_the_common_frame(const Guest& guest) const {
    return guest.due_acks.empty() && !outbox_.aims.contains(guest.seat) &&
           (all_public_ || guest.welcomed_as->role == v1::ROLE_WATCHER) &&
           (outbox_.events.empty() || guest.seq < outbox_.events.front().event().seq()) &&
           (!outbox_.presence || guest.presence_version < outbox_.presence_version);
  }

  Frame frame_for(Guest& guest) {
    visible_.clear();
    for (OutgoingEvent& outgoing : outbox_.events) {
      const v1::Event& event = outgoing.event();
      if (event.seq() > guest.seq && may_see(*guest.welcomed_as, event)) {
        visible_.push_back(&outgoing);
      }
    }
    v1::ServerFrame rest;
    for (v1::Ack& ack : std::exchange(guest.due_acks, {})) *rest.add_acks() = std::move(ack);
    if (outbox_.presence && guest.presence_version < outbox_.presence_version) {
      *rest.mutable_presence() = *outbox_.presence;
    }
    for (const auto& [seat, aim] : outbox_.aims) {
      if (seat != guest.seat) *rest.add_aims() = aim;
    }
    if (visible_.empty() && rest.ByteSizeLong() == 0) return nullptr;
    return encode(guest.line->encoding(), rest, visible_);
  }

  Outbox& outbox_;
  bool all_public_;
  std::map<Encoding, Frame> common_frames_;
  std::vector<OutgoingEvent*> visible_;
};

}  // namespace

std::vector<std::shared_ptr<Guest>> Outbox::deliver(const Attendance& attendance) {
  std::vector<std::shared_ptr<Guest>> unwelcomed;
  for (Reply& reply : replies) {
    Guest& guest = *reply.guest;
    std::visit(Overloaded{
                   [&](Welcome& welcome) {
                     if (welcome.missed && !*welcome.missed) {
                       unwelcomed.push_back(reply.guest);
                     } else {
                       send_welcome(guest, welcome);
                     }
                   },
                   [&](v1::Ack& ack) { guest.due_acks.push_back(std::move(ack)); },
                   [&](v1::ServerFrame& frame) {
                     if (guest.welcomed_as) guest.send(frame);
                   },
                   [&](Farewell& farewell) { guest.turn_away(farewell.why, farewell.fatal); },
               },
               reply.content);
  }

  Round round(*this);
  if (!events.empty() || presence || !aims.empty()) {
    attendance.for_each([&](Guest& guest) { round.serve(guest); });
  } else {
    // A refusal for one guest is no reason to walk through thousands of watchers.
    for (const Reply& reply : replies) round.serve(*reply.guest);
  }
  return unwelcomed;
}

}  // namespace gasthaus::room
