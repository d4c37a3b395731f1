#pragma once

#include <deque>
#include <memory>
#include <string>

#include "gasthaus/v1/event.pb.h"
#include "room/for_clients.hpp"
#include "room/viewer.hpp"

namespace gasthaus::room {

// The end of a room's log, for those who arrive. Lines are kept encoded, so that a snapshot costs
// no more than copying their bytes.
class RecentLog {
 public:
  explicit RecentLog(Presenters games) : games_(games) {}

  void apply(const v1::Event& event);

  // Appends the lines to an encoded v1::Snapshot, complete for clients.
  void show(std::string& snapshot, const Viewer& viewer) const;

  // Appends a watcher's lines to an encoded v1::Snapshot, as they are stored.
  void store_in(std::string& keyframe) const;

  // All of them, whoever may see them.
  google::protobuf::RepeatedPtrField<v1::Event> lines() const;

 private:
  struct Entry {
    std::string bytes;        // The stored v1::Event.
    std::string for_clients;  // Its derived fields. Appended to `bytes`, they merge into it.
    std::unique_ptr<v1::Audience> only_for;
    bool is_counted;

    bool has_audience() const { return only_for != nullptr; }
    const v1::Audience& audience() const { return *only_for; }
  };

  Presenters games_;
  std::deque<Entry> lines_;
  std::size_t counted_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace gasthaus::room
