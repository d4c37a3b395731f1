#pragma once

#include <SQLiteCpp/Statement.h>

#include <string>
#include <vector>

#include "store/history/journal.hpp"
#include "store/store.hpp"

namespace gasthaus::store {

// Keyframes and highlights: the ways into the middle of a room's history.
class Landmarks {
 public:
  explicit Landmarks(SQLite::Database& database);

  // Within the caller's transaction.
  void write(const Batch& batch);

  // Of all the room's keyframes and highlights that the cut leaves.
  std::uint64_t bytes(const std::string& room, const Cut& cut);

  // See Store.
  std::vector<std::string> highlights(const std::string& room, const Cut& cut, std::uint64_t seq,
                                      int count);
  Stretch stretch(const std::string& room, std::uint64_t seq, Journal& journal);

 private:
  SQLite::Statement add_keyframe_;
  SQLite::Statement add_highlight_;
  SQLite::Statement keyframe_before_;
  SQLite::Statement keyframe_after_;
  SQLite::Statement highlights_before_;
  SQLite::Statement bytes_;
};

}  // namespace gasthaus::store
