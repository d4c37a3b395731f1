#pragma once

#include <SQLiteCpp/Statement.h>

#include <functional>
#include <string>

#include "store/history/chunk.hpp"

namespace gasthaus::store {

// Every turn of every room: the newest in the table `journal`, the rest in `chunks`. What is in
// `journal` is in memory too, by room, which is why that table needs no index.
class Journal {
 public:
  // Is given a chunk, and says whether it wants the next.
  using Reader = std::function<bool(const Chunk&)>;

  explicit Journal(SQLite::Database& database);

  // Writes `turns` within the caller's transaction; with `archive`, all ends up in `chunks`. Once
  // that has committed, call committed() with the same arguments.
  void write(const ChunksByRoom& turns, bool archive);
  void committed(const ChunksByRoom& turns, bool archive);

  // Whether it would be too large with `turns`. Archiving needs its size twice over in free space.
  bool is_overfull_with(const ChunksByRoom& turns) const;

  // Once the room's rows have been deleted from `journal`.
  void forget(const std::string& room) { unarchived_.erase(room); }

  // From the chunk that holds the turn after `turn`, to the newest.
  void read_forward(const std::string& room, std::uint64_t turn, const Reader& reader);

  // From the newest to the oldest. The second skips chunks without log lines.
  void read_backward(const std::string& room, const Reader& reader);
  void read_log_backward(const std::string& room, const Reader& reader);

 private:
  void read_backward(SQLite::Statement& select, const std::string& room, const Reader& reader);

  SQLite::Statement add_to_journal_;
  SQLite::Statement add_to_chunks_;
  SQLite::Statement clear_journal_;
  SQLite::Statement forward_;
  SQLite::Statement backward_;
  SQLite::Statement log_backward_;
  ChunksByRoom unarchived_;
  std::size_t bytes_since_archive_ = 0;
};

}  // namespace gasthaus::store
