#pragma once

#include <list>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "live/guests/attendance.hpp"
#include "live/guests/news.hpp"

namespace gasthaus::live {

// Brings a room's news to its watchers. A crowd is served a few at a time, so that the loop is
// never held, and within a budget of its own: what comes meanwhile goes into one later frame. So
// watchers cost the players nothing, however many there are.
class WatcherFeed {
 public:
  using Acks = std::vector<std::pair<std::shared_ptr<Guest>, v1::Ack>>;

  // The first two must outlive it.
  WatcherFeed(const Attendance& attendance, Clock& clock, std::shared_ptr<Payer> payer)
      : attendance_(attendance), clock_(clock), payer_(std::move(payer)) {}

  // Whether the watchers are so few, and so little is owed, that serve_now() will do.
  bool is_needless() const;
  void serve_now(NewsFrames& frames);

  // The acks come with their news, or after it.
  void add(News news, Acks acks);

  // Sends all that is left, at once.
  void flush();

 private:
  struct Update {
    News news;
    Acks acks;
    std::size_t bytes;
  };
  // Some updates on their way to all watchers.
  struct Round {
    News news;
    std::optional<NewsFrames> frames;
    std::vector<std::shared_ptr<Guest>> unserved;
  };

  bool is_idle() const { return !round_ && backlog_.empty(); }
  std::chrono::milliseconds wait() const;
  void go_on();
  void begin_round();
  void serve_a_few();
  void give_up();

  const Attendance& attendance_;
  Clock& clock_;
  std::shared_ptr<Payer> payer_;
  std::list<Update> backlog_;
  std::size_t backlog_bytes_ = 0;
  std::unique_ptr<Round> round_;
  std::unique_ptr<Alarm> next_;
};

}  // namespace gasthaus::live
