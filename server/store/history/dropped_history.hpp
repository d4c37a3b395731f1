#pragma once

#include <optional>
#include <string>

#include "store/store.hpp"

namespace SQLite {
class Database;
}

namespace gasthaus::store {

class Journal;
class Registry;
class Writer;

// The history that hosts have dropped. Once a room's cut is written, only the dice log reads the
// turns before it. Small transactions then move what that needs of them into `kept_rolls`, oldest
// first, and delete the rest. Each turn is in one place or the other, so the work can stop
// anywhere.
class DroppedHistory {
 public:
  struct Progress {
    std::string room;
    std::uint64_t kept_bytes = 0;
  };

  DroppedHistory(SQLite::Database& database, Writer& writer, Journal& journal, Registry& registry);

  // Within the caller's transaction.
  void write(const Batch::Drop& drop);

  Cut cut_of(const std::string& room);
  // Of its rolls and its log, as they are packed.
  std::uint64_t kept_bytes(const std::string& room);
  // Batch::Drop::log, for a room that has a cut.
  std::string log_at_cut(const std::string& room);

  // Clears about a megabyte of one room, and takes the rooms in turn. Gives nothing if nothing was
  // left. Follow the last with Registry::scrub().
  std::optional<Progress> clear_slice();

 private:
  // Each says whether it found nothing to do.
  bool clear_turns(const std::string& room, const Cut& cut, std::size_t enough_bytes);
  bool clear_landmarks(const std::string& room, const Cut& cut);

  SQLite::Database& database_;
  Writer& writer_;
  Journal& journal_;
  Registry& registry_;
  std::string last_room_;
};

// The row of `kept_rolls` that holds the turn after `turn`. `last_turn` is 0 if there is none.
Chunk kept_rolls_after(SQLite::Database& database, const std::string& room, std::uint64_t turn);

// Reads all that is kept, throws if it is damaged, and gives the last turn that it stands for.
std::uint64_t check_dropped_history(SQLite::Database& database, const std::string& room);

}  // namespace gasthaus::store
