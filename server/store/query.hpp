#pragma once

#include <SQLiteCpp/Statement.h>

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

}  // namespace gasthaus::store
