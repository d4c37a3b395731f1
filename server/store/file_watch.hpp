#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdint>
#include <optional>

namespace gasthaus::store {

// Notices when the files of an open database lose their names. SQLite would go on writing to them,
// where neither a backup nor the next start can find it.
class FileWatch {
 public:
  explicit FileWatch(SQLite::Database& database);

  // Call it before each transaction. If the database or its log is gone, it copies the log into the
  // database and throws.
  void check();

 private:
  std::optional<std::uint64_t> inode_of_log() const;

  SQLite::Database& database_;
  std::optional<std::uint64_t> log_;
};

}  // namespace gasthaus::store
