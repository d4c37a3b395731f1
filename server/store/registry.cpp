#include "store/registry.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <utility>

#include "store/journal.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"
#include "store/room_rows.hpp"
#include "store/writer.hpp"

namespace gasthaus::store {
namespace {

constexpr std::size_t slice_bytes = std::size_t{1} << 20;
constexpr int slice_pages = 256;
constexpr int slice_statements = 500;
constexpr int rows_per_statement = 4;

// Deletes rows until one transaction has done enough.
class Eraser {
 public:
  explicit Eraser(SQLite::Database& database)
      : database_(database), tables_(tables_of_rooms(database)), pages_at_first_(free_pages()) {}

  // Says whether nothing is left of the room.
  bool erase(const std::string& room) {
    for (const TableOfRooms& table : tables_) {
      SQLite::Statement rows(
          database_,
          fmt::format(
              fmt::runtime(table.has_rowid ? "DELETE FROM {0} WHERE rowid IN "
                                             "(SELECT rowid FROM {0} WHERE room = ? LIMIT {1})"
                                           : "DELETE FROM {0} WHERE room = ?"),
              table.name, rows_per_statement));
      while (Query(rows, room)->exec() > 0) {
        if (++statements_ >= slice_statements || free_pages() >= pages_at_first_ + slice_pages) {
          return false;
        }
      }
    }
    return true;
  }

 private:
  int free_pages() { return database_.execAndGet("PRAGMA freelist_count").getInt(); }

  SQLite::Database& database_;
  std::vector<TableOfRooms> tables_;
  int pages_at_first_;
  int statements_ = 0;
};

}  // namespace

struct Registry::Import {
  SQLite::Database file;
  std::string new_id;
  RoomCopy copy{file, file.execAndGet("SELECT room FROM rooms"), tables_of_rooms(file)};
  bool way_is_clear = false;  // Of what an earlier room of that id has left.
};

Registry::Registry(SQLite::Database& database, Writer& writer, Journal& journal)
    : database_(database), writer_(writer), journal_(journal) {}

Registry::~Registry() = default;

bool Registry::has(const std::string& room) {
  return !texts_of(database_, "SELECT room FROM rooms WHERE room = ?", room).empty();
}

int Registry::count() { return database_.execAndGet("SELECT count(*) FROM rooms").getInt(); }

std::vector<std::string> Registry::rooms_after(const std::string& room, int count) {
  return texts_of(database_, "SELECT room FROM rooms WHERE room > ? ORDER BY room LIMIT ?", room,
                  count);
}

int Registry::discard(std::span<const std::string> rooms) {
  int discarded = 0;
  writer_.transact([&] {
    for (const std::string& room : rooms) {
      if (execute(database_, "DELETE FROM rooms WHERE room = ?", room) == 0) continue;
      execute(database_, "DELETE FROM journal WHERE room = ?", room);
      execute(database_, "INSERT INTO leftovers VALUES (?)", room);
      ++discarded;
    }
  });
  for (const std::string& room : rooms) journal_.forget(room);
  return discarded;
}

bool Registry::sweep() {
  const auto rooms = texts_of(database_, "SELECT id FROM leftovers WHERE id != ? LIMIT 32",
                              import_ ? import_->new_id : "");
  if (rooms.empty()) return true;
  writer_.transact([&] {
    Eraser eraser(database_);
    for (const std::string& room : rooms) {
      if (!eraser.erase(room)) break;
      execute(database_, "DELETE FROM leftovers WHERE id = ?", room);
    }
  });
  return false;
}

Outcome<> Registry::begin_import(const std::filesystem::path& file, const std::string& new_id) {
  import_.reset();
  SQLite::Database prepared(std::filesystem::absolute(file));
  if (format_of(prepared) != format_of(database_)) {
    return refuse("other_version",
                  "The server is of another version than this program. Restart the server.");
  }
  if (has(new_id)) {
    return refuse("room_exists", fmt::format("This server has a room {} already. Delete that "
                                             "first, or import beside it with --new-id.",
                                             new_id));
  }
  writer_.transact(
      [&] { execute(database_, "INSERT OR IGNORE INTO leftovers VALUES (?)", new_id); });
  import_ = std::make_unique<Import>(std::move(prepared), new_id);
  return {};
}

bool Registry::continue_import() {
  std::unique_ptr<Import> import = std::move(import_);
  bool done = false;
  writer_.transact([&] {
    if (!import->way_is_clear) import->way_is_clear = Eraser(database_).erase(import->new_id);
    done = import->way_is_clear && import->copy.write_to(database_, import->new_id, slice_bytes);
    if (done) execute(database_, "DELETE FROM leftovers WHERE id = ?", import->new_id);
  });
  if (!done) import_ = std::move(import);
  return done;
}

}  // namespace gasthaus::store
