#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "live/guests/attendance.hpp"
#include "live/guests/news.hpp"
#include "live/guests/openings.hpp"
#include "live/guests/watcher_feed.hpp"

namespace gasthaus::live {

// All that one room has to say once a batch has committed.
struct Outbox {
  struct Welcome {
    v1::ServerFrame frame;
    std::uint64_t presence_version;
    std::shared_ptr<Opening> opening;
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
  News news;
  std::vector<std::shared_ptr<Payer>> payers;  // Those who have put something in.

  // Sends the replies, and then one frame to each guest who has anything coming. Returns those
  // who have missed too much: they still need a welcome.
  std::vector<std::shared_ptr<Guest>> deliver(const Attendance& attendance, WatcherFeed& feed);
};

}  // namespace gasthaus::live
