#include "store/copies/reading.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <stdexcept>
#include <string>

#include "store/migrations.hpp"

namespace gasthaus::store {
namespace {

// A server that is starting holds a lock while it recovers its log.
constexpr int reader_patience_ms = 30'000;

bool is_the_disks_fault(const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  return code == SQLITE_IOERR || code == SQLITE_FULL || code == SQLITE_CANTOPEN ||
         code == SQLITE_READONLY;
}

std::string immutable_uri(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char letter : file.string()) {
    const bool is_special = letter == '%' || letter == '?' || letter == '#';
    uri += is_special ? fmt::format("%{:02x}", int{letter}) : std::string(1, letter);
  }
  return uri + "?immutable=1";
}

}  // namespace

Reading::Reading(const std::filesystem::path& file)
    : file_(std::filesystem::absolute(file)),
      database_(file_, SQLite::OPEN_READONLY, reader_patience_ms) {
  try {
    format_of(database_);
  } catch (const SQLite::Exception& error) {
    // Even a reader makes -wal and -shm, but can do without while there is nothing in the log.
    unlocked_as_of_ = std::filesystem::last_write_time(file_);
    if (!is_the_disks_fault(error) || has_log(file_)) throw;
    database_ = SQLite::Database(immutable_uri(file_), SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  }
}

void Reading::check_undisturbed() const {
  if (unlocked_as_of_ && *unlocked_as_of_ != std::filesystem::last_write_time(file_)) {
    throw std::runtime_error("it was changed while it was being read. Try again");
  }
}

bool has_log(const std::filesystem::path& file) {
  std::error_code error;
  // SQLite keeps it beside what a link points to.
  const std::string log = std::filesystem::weakly_canonical(file, error).string() + "-wal";
  const std::uintmax_t bytes = std::filesystem::file_size(log, error);
  return error ? error != std::errc::no_such_file_or_directory : bytes > 0;
}

bool is_damage(const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  return !is_the_disks_fault(error) && code != SQLITE_BUSY && code != SQLITE_NOMEM &&
         code != SQLITE_PERM;
}

}  // namespace gasthaus::store
