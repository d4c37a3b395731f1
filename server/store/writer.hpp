#pragma once

#include <SQLiteCpp/Statement.h>

#include <functional>

#include "store/file_watch.hpp"

namespace gasthaus::store {

// Makes the transactions of a running server.
class Writer {
 public:
  explicit Writer(SQLite::Database& database);

  // When this returns, all that `work` wrote is on the disk. If it throws, none of it is, unless
  // the disk kept the commit, denied that, and then refused the next write too.
  void transact(const std::function<void()>& work);

  // Writes something of no meaning, and says whether that worked. It does not throw.
  bool trial_write();

 private:
  void attempt(const std::function<void()>& work);

  SQLite::Database& database_;
  FileWatch files_;
  SQLite::Statement begin_;
  SQLite::Statement commit_;
};

}  // namespace gasthaus::store
