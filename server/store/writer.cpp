#include "store/writer.hpp"

#include <SQLiteCpp/Database.h>

#include "store/query.hpp"

namespace gasthaus::store {

Writer::Writer(SQLite::Database& database)
    : database_(database),
      files_(database),
      begin_(database, "BEGIN IMMEDIATE"),
      commit_(database, "COMMIT") {}

void Writer::transact(const std::function<void()>& work) {
  bool only_commit_was_left = false;
  try {
    attempt([&] {
      work();
      only_commit_was_left = true;
    });
  } catch (...) {
    // If just its sync failed, it lies whole in SQLite's log, and a crash would bring back what
    // the caller is about to refuse. The next write takes its place there.
    if (only_commit_was_left) trial_write();
    throw;
  }
}

bool Writer::trial_write() {
  try {
    // More than a page, which a disk that is all but full might still have room for.
    attempt([this] {
      database_.exec(
          "INSERT INTO journal VALUES ('', 0, 0, 0, randomblob(65536));"
          "DELETE FROM journal WHERE rowid = last_insert_rowid()");
    });
    return true;
  } catch (const SQLite::Exception&) {
    return false;
  }
}

void Writer::attempt(const std::function<void()>& work) {
  files_.check();
  Query(begin_)->exec();
  try {
    work();
    Query(commit_)->exec();
  } catch (...) {
    // After some errors SQLite has done so itself.
    database_.tryExec("ROLLBACK");
    throw;
  }
}

}  // namespace gasthaus::store
