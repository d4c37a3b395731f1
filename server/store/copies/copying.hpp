#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <stop_token>

#include "store/copies/copies.hpp"
#include "store/copies/reading.hpp"
#include "store/copies/seal.hpp"

// The steps that the functions of copies.hpp share. Those without an Outcome throw.
namespace gasthaus::store {

struct CheckedCopy {
  Reading source;
  std::optional<Seal> seal;
};

// Refuses a file that is damaged, cut short, not ours or from a newer version.
Outcome<CheckedCopy> open_copy(const std::filesystem::path& file);

// Reads every room's tables and history. The database has the present format, and is unsealed.
// `origin` is the file to blame.
Outcome<> check_rooms(SQLite::Database& database, const std::filesystem::path& origin);

// What SQLite's own check finds first, if anything.
std::optional<std::string> damage_in(SQLite::Database& database);

// Without a journal, since a draft that fails is thrown away.
SQLite::Database open_draft(const DraftFile& draft);

void copy_database(SQLite::Database& from, DraftFile& to, const std::stop_token& stop = {});

// Into an empty database, which gets the format of `from`.
void copy_room(SQLite::Database& from, const std::string& room, SQLite::Database& to,
               DraftFile& file);

CopyFacts facts_of(SQLite::Database& copy);

// Refuses a folder that has the database's log but not the database, since a new one would end it.
Outcome<> check_no_log_is_orphaned(const std::filesystem::path& folder);

// An exception's cause, to follow a colon.
std::string cause_of(const std::exception& error);

}  // namespace gasthaus::store
