#pragma once

#include <filesystem>

namespace SQLite {
class Database;
}

// SQLite gives free pages back to the file system only if the database was made for that.
namespace gasthaus::store {

bool can_shrink(SQLite::Database& database);

// Call it before anything is written to a new database.
void make_for_shrinking(SQLite::Database& database);

// Puts a copy that can shrink in the place of a database that cannot. The caller holds the folder's
// lock, and has no connection. If that fails, as for want of space, the database stays.
void rewrite_for_shrinking(const std::filesystem::path& file);

// Gives back the space of the free pages where they lie, if the file system can, which makes room
// for rewriting. The caller holds the folder's lock, and has no connection.
void punch_out_free_pages(const std::filesystem::path& file);

int free_pages(SQLite::Database& database);

// Cuts up to that many free pages off the file, within the caller's transaction. Says whether all
// that can go is gone. The file follows at the next checkpoint.
bool shrink(SQLite::Database& database, int pages);

}  // namespace gasthaus::store
