#pragma once

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>

#include <string>
#include <vector>

namespace gasthaus::store {

// One use of a prepared statement. It resets the statement however the use ends, since one left
// halfway would hold a read lock and let the WAL grow without end.
class Query {
 public:
  template <class... Values>
  explicit Query(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int index = 0;
    (statement_.bind(++index, values), ...);
  }
  ~Query() { statement_.tryReset(); }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  SQLite::Statement* operator->() const { return &statement_; }
  SQLite::Statement& operator*() const { return statement_; }

 private:
  SQLite::Statement& statement_;
};

// For a statement that is seldom used. Returns how many rows it changed.
int execute(SQLite::Database& database, const std::string& sql, const auto&... values) {
  SQLite::Statement statement(database, sql);
  return Query(statement, values...)->exec();
}

// The first column of each row.
std::vector<std::string> texts_of(SQLite::Database& database, const std::string& select,
                                  const auto&... values) {
  SQLite::Statement statement(database, select);
  std::vector<std::string> texts;
  for (const Query query(statement, values...); query->executeStep();) {
    texts.push_back(query->getColumn(0).getString());
  }
  return texts;
}

// A table's or column's name, whatever it holds, as SQL.
inline std::string sql_name(const std::string& name) {
  std::string quoted = "`";
  for (const char letter : name) quoted.append(letter == '`' ? 2 : 1, letter);
  return quoted + "`";
}

}  // namespace gasthaus::store
