#include "store/shrinking.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <stdexcept>

#include "store/copying.hpp"
#include "store/migrations.hpp"

namespace gasthaus::store {

bool can_shrink(SQLite::Database& database) {
  return database.execAndGet("PRAGMA auto_vacuum").getInt() != 0;
}

void make_for_shrinking(SQLite::Database& database) {
  database.exec("PRAGMA auto_vacuum = INCREMENTAL");
}

// A plain VACUUM would need room for two copies, and take it for one of them in /tmp.
void rewrite_for_shrinking(const std::filesystem::path& file) {
  try {
    const std::filesystem::path target = std::filesystem::weakly_canonical(file);
    SQLite::Database database(target, SQLite::OPEN_READWRITE);
    if (!is_ours(database) || !check_version(database, migrations()) || can_shrink(database))
      return;
    remove_drafts(target.parent_path(), target.filename());
    DraftFile draft(target);
    make_for_shrinking(database);
    copy_database(database, draft);
    if (SQLite::Database copy = open_draft(draft); damage_in(copy)) return;
    give_to_owner_of_folder(draft.path());
    // The old file's log must not meet the new one. This ends it, unless somebody is reading.
    if (database.execAndGet("PRAGMA journal_mode = DELETE").getString() != "delete") return;
    draft.publish(true);
  } catch (const std::runtime_error&) {
    return;  // If the fault is the database's, opening it will say so.
  }
}

int free_pages(SQLite::Database& database) {
  return database.execAndGet("PRAGMA freelist_count").getInt();
}

bool shrink(SQLite::Database& database, int pages) {
  if (!can_shrink(database)) return true;
  database.exec(fmt::format("PRAGMA incremental_vacuum({})", pages));
  return free_pages(database) == 0;
}

}  // namespace gasthaus::store
