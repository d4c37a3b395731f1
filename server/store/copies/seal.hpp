#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace SQLite {
class Database;
}

// A backup or an export is a database like the server's, with one more table, `seal`. Its checksum
// finds what SQLite's own check cannot: a changed byte within a value.
namespace gasthaus::store {

inline constexpr std::string_view backup_kind = "backup";
inline constexpr std::string_view export_kind = "room";

struct Seal {
  std::string kind;
  std::int64_t made_ms = 0;
};

void put_seal(SQLite::Database& copy, std::string_view kind);
bool has_seal(SQLite::Database& database);

// Nothing if the content is not what was sealed.
std::optional<Seal> verify_seal(SQLite::Database& copy);

// Makes a copy fit for play. It takes off any seal, and marks the rooms as restored, so that each
// gets a new epoch and new dice secrets when it is next loaded.
void unseal(SQLite::Database& copy);

}  // namespace gasthaus::store
