#pragma once

#include <utility>

#include "gasthaus/stored/v1/tables.pb.h"
#include "room/viewer.hpp"

namespace gasthaus::room {

// The end of the watchers' chat. It is no part of the log, so that a crowd cannot push the game out
// of that.
class WatcherChatLog {
 public:
  explicit WatcherChatLog(stored::v1::GalleryTables tables) : tables_(std::move(tables)) {}

  void apply(const v1::Event& event);
  void show(v1::Snapshot& snapshot, const Viewer& viewer) const;
  const stored::v1::GalleryTables& tables() const { return tables_; }

 private:
  stored::v1::GalleryTables tables_;
};

}  // namespace gasthaus::room
