#include "store/room_rows.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <utility>

#include "store/query.hpp"

namespace gasthaus::store {
namespace {

// What a value costs beside its bytes, so that many small rows fill a slice too.
constexpr std::size_t bytes_per_value = 64;

std::size_t bind_like(SQLite::Statement& insert, int index, const SQLite::Column& value) {
  if (value.isNull()) {
    insert.bind(index);
  } else if (value.isInteger()) {
    insert.bind(index, value.getInt64());
  } else if (value.isFloat()) {
    insert.bind(index, value.getDouble());
  } else {
    const bool is_text = value.isText();
    const std::string bytes = value.getString();
    is_text ? insert.bind(index, bytes)
            : insert.bind(index, bytes.data(), static_cast<int>(bytes.size()));
    return bytes_per_value + bytes.size();
  }
  return bytes_per_value;
}

}  // namespace

std::vector<TableOfRooms> tables_of_rooms(SQLite::Database& database) {
  SQLite::Statement select(database, R"(
    SELECT list.name, list.wr FROM pragma_table_list AS list, pragma_table_info(list.name) AS info
    WHERE list.schema = 'main' AND list.type = 'table' AND info.name = 'room'
    ORDER BY list.name = 'rooms', list.name)");
  SQLite::Statement columns(database, "SELECT name FROM pragma_table_info(?) WHERE name != 'room'");
  std::vector<TableOfRooms> tables;
  while (select.executeStep()) {
    const std::string name = select.getColumn(0);
    TableOfRooms table{.name = sql_name(name), .has_rowid = select.getColumn(1).getInt() == 0};
    for (const Query query(columns, name); query->executeStep();) {
      table.columns += ", " + sql_name(query->getColumn(0));
    }
    tables.push_back(std::move(table));
  }
  return tables;
}

RoomCopy::RoomCopy(SQLite::Database& from, std::string room, std::vector<TableOfRooms> tables)
    : from_(from), room_(std::move(room)), tables_(std::move(tables)) {}

bool RoomCopy::write_to(SQLite::Database& to, const std::string& new_id, std::size_t bytes) {
  for (std::size_t written = 0; table_ < tables_.size(); ++table_, rows_.reset()) {
    const TableOfRooms& table = tables_[table_];
    if (!rows_) {
      rows_.emplace(from_,
                    fmt::format("SELECT room{} FROM {} WHERE room = ?", table.columns, table.name));
      rows_->bind(1, room_);
    }
    const int count = rows_->getColumnCount();
    std::string values = "?";
    for (int i = 1; i < count; ++i) values += ", ?";
    SQLite::Statement insert(
        to, fmt::format("INSERT INTO {} (room{}) VALUES ({})", table.name, table.columns, values));
    while (rows_->executeStep()) {
      const Query query(insert, new_id);
      for (int i = 1; i < count; ++i) written += bind_like(insert, i + 1, rows_->getColumn(i));
      query->exec();
      if (written >= bytes && table_ + 1 < tables_.size()) return false;
    }
  }
  return true;
}

}  // namespace gasthaus::store
