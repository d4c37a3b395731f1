#pragma once

#include <span>
#include <string_view>

#include "base/refusal.hpp"

namespace SQLite {
class Database;
}

namespace gasthaus::store {

// The files of schema/. A database's format is how many of them it has had.
std::span<const std::string_view> migrations();

int format_of(SQLite::Database& database);
bool is_ours(SQLite::Database& database);

// Refuses a database of a later version or of another program. Writes nothing.
Outcome<> check_version(SQLite::Database& database, std::span<const std::string_view> steps);

// Runs the steps that the database lacks: all of them or, if it throws, none.
void migrate(SQLite::Database& database, std::span<const std::string_view> steps);

}  // namespace gasthaus::store
