#include "store/copies/copying.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/chrono.h>
#include <sqlite3.h>

#include <ctime>
#include <exception>
#include <system_error>

#include "store/migrations.hpp"
#include "store/query.hpp"
#include "store/room_rows.hpp"

namespace gasthaus::store {
namespace {

constexpr int steps_between_looks = 500;
constexpr std::size_t bytes_between_looks = std::size_t{1} << 20;

// Looks after the draft, and for a wish to stop, while SQLite is at one long statement.
class Escort {
 public:
  Escort(SQLite::Database& database, DraftFile& draft, const std::stop_token& stop)
      : database_(database), draft_(draft), stop_(stop) {
    sqlite3_progress_handler(database_.getHandle(), steps_between_looks, &Escort::look, this);
  }
  ~Escort() { sqlite3_progress_handler(database_.getHandle(), 0, nullptr, nullptr); }
  Escort(const Escort&) = delete;
  Escort& operator=(const Escort&) = delete;

  void run(const std::string& sql, const std::string& value) {
    try {
      execute(database_, sql, value);
    } catch (const SQLite::Exception&) {
      std::rethrow_exception(failure_ ? failure_ : std::current_exception());
    }
  }

 private:
  static int look(void* escort) {
    Escort& self = *static_cast<Escort*>(escort);
    try {
      self.draft_.flush_if_grown();
    } catch (const std::system_error&) {
      self.failure_ = std::current_exception();
    }
    return self.failure_ || self.stop_.stop_requested() ? 1 : 0;
  }

  SQLite::Database& database_;
  DraftFile& draft_;
  const std::stop_token& stop_;
  std::exception_ptr failure_;
};

}  // namespace

std::string file_stamp(std::int64_t unix_ms) {
  return fmt::format("{:%Y-%m-%dT%H%M%SZ}", fmt::gmtime(static_cast<std::time_t>(unix_ms / 1000)));
}

std::optional<std::int64_t> time_of_stamp(const std::string& stamp) {
  std::tm time{};
  if (strptime(stamp.c_str(), "%Y-%m-%dT%H%M%SZ", &time) == nullptr) return std::nullopt;
  return std::int64_t{timegm(&time)} * 1000;
}

std::optional<std::string> damage_in(SQLite::Database& database) {
  const std::string report = database.execAndGet("PRAGMA integrity_check(1)");
  if (report == "ok") return std::nullopt;
  return report.substr(report.rfind('\n') + 1);
}

SQLite::Database open_draft(const DraftFile& draft) {
  SQLite::Database database(draft.path(), SQLite::OPEN_READWRITE);
  database.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
  return database;
}

void copy_database(SQLite::Database& from, DraftFile& to, const std::stop_token& stop) {
  Escort(from, to, stop).run("VACUUM INTO ?", to.path());
}

void copy_room(SQLite::Database& from, const std::string& room, SQLite::Database& to,
               DraftFile& file) {
  migrate(to, migrations().first(static_cast<std::size_t>(format_of(from))));
  SQLite::Transaction transaction(to);
  execute(to, "INSERT INTO server VALUES (?)",
          from.execAndGet("SELECT shard FROM server").getString());
  RoomCopy copy(from, room, tables_of_rooms(to));
  while (!copy.write_to(to, room, bytes_between_looks)) file.flush_if_grown();
  transaction.commit();
}

CopyFacts facts_of(SQLite::Database& copy) {
  return {.shard = copy.execAndGet("SELECT coalesce(min(shard), '') FROM server"),
          .rooms = copy.execAndGet("SELECT count(*) FROM rooms").getInt64(),
          .bytes = std::filesystem::file_size(copy.getFilename())};
}

Outcome<> check_no_log_is_orphaned(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_in(folder);
  if (std::filesystem::exists(file) || !has_log(file)) return {};
  return refuse("orphaned_log",
                fmt::format("{0} is gone, but its newest moves are still in {0}-wal. Put the "
                            "database back, or move that file away too.",
                            file.string()));
}

std::string cause_of(const std::exception& error) {
  const auto* of_system = dynamic_cast<const std::system_error*>(&error);
  return of_system != nullptr ? of_system->code().message() : error.what();
}

}  // namespace gasthaus::store
