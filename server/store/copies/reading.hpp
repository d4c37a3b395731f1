#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <optional>

namespace gasthaus::store {

// A connection that only reads, even from a disk that is full or read-only. It throws as SQLite
// does.
class Reading {
 public:
  explicit Reading(const std::filesystem::path& file);

  SQLite::Database& database() { return database_; }

  // Call it after the last read. On such a disk there are no locks, so a server that has started
  // meanwhile may have changed the file under it.
  void check_undisturbed() const;

 private:
  std::filesystem::path file_;
  SQLite::Database database_;
  std::optional<std::filesystem::file_time_type> unlocked_as_of_;
};

// Whether the file's newest part may be in its -wal.
bool has_log(const std::filesystem::path& file);

// Whether SQLite blames what a file holds, and not the disk or the system.
bool is_damage(const SQLite::Exception& error);

}  // namespace gasthaus::store
