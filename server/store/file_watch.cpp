#include "store/file_watch.hpp"

#include <sqlite3.h>
#include <sys/stat.h>

namespace gasthaus::store {

FileWatch::FileWatch(SQLite::Database& database) : database_(database), log_(inode_of_log()) {}

void FileWatch::check() {
  int has_moved = 0;
  sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  if (has_moved == 0 && inode_of_log() == log_) return;
  // Both are still open, so this makes the one file whole, wherever it is now.
  database_.tryExec("PRAGMA wal_checkpoint(PASSIVE)");
  const char* what =
      has_moved != 0 ? " has been moved, replaced or deleted. Move it back, or restart the server"
                     : "-wal has been moved, replaced or deleted. Restart the server";
  throw SQLite::Exception(database_.getFilename() + what, SQLITE_READONLY);
}

std::optional<std::uint64_t> FileWatch::inode_of_log() const {
  struct stat log{};
  const char* name = sqlite3_filename_wal(sqlite3_db_filename(database_.getHandle(), "main"));
  return stat(name, &log) == 0 ? std::optional(log.st_ino) : std::nullopt;
}

}  // namespace gasthaus::store
