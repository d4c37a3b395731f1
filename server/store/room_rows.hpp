#pragma once

#include <SQLiteCpp/Statement.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

// A room is its rows in every table that has a column `room`. These tables are found from the
// schema, so a new one is exported, imported and deleted without a word here.
namespace gasthaus::store {

struct TableOfRooms {
  std::string name;     // Fit for SQL.
  std::string columns;  // All but `room`, each after a comma.
  bool has_rowid;       // As those with many or large rows have.
};

// `rooms` comes last, since a room exists from the moment that it has a row there.
std::vector<TableOfRooms> tables_of_rooms(SQLite::Database& database);

// Copies a room from one database into another of the same format, a slice at a time.
class RoomCopy {
 public:
  RoomCopy(SQLite::Database& from, std::string room, std::vector<TableOfRooms> tables);

  // Writes about so many bytes, within the caller's transaction. Says whether that was all, which
  // it does in the call that writes the last table. If it throws, the copy cannot go on.
  bool write_to(SQLite::Database& to, const std::string& new_id, std::size_t bytes);

 private:
  SQLite::Database& from_;
  std::string room_;
  std::vector<TableOfRooms> tables_;
  std::size_t table_ = 0;
  std::optional<SQLite::Statement> rows_;
};

}  // namespace gasthaus::store
