#pragma once

#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "room/live/attendance.hpp"
#include "room/live/wire.hpp"

namespace gasthaus::room {

// All that one room has to say once a batch has committed.
struct Outbox {
  // For a guest who resumes. The store fills it in, unless too much was missed.
  using Missed = std::optional<std::vector<v1::Event>>;

  struct Welcome {
    v1::ServerFrame frame;
    std::uint64_t presence_version;
    std::shared_ptr<Missed> missed;  // Null if the frame has a snapshot.
  };
  struct Farewell {
    Refusal why;
    bool fatal;
  };
  struct Reply {
    std::shared_ptr<Guest> guest;
    std::variant<Welcome, v1::Ack, v1::ServerFrame, Farewell> content;
  };

  std::vector<Reply> replies;
  std::vector<OutgoingEvent> events;
  std::optional<v1::Presence> presence;
  std::uint64_t presence_version = 0;
  std::map<SeatId, v1::Aim> aims;

  // Sends the replies, and then one frame to each guest who has anything coming. Returns those
  // whose missed events could not be read: they still need a welcome.
  std::vector<std::shared_ptr<Guest>> deliver(const Attendance& attendance);
};

}  // namespace gasthaus::room
