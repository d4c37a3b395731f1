#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "base/refusal.hpp"
#include "store/copies/draft_file.hpp"

// Backups and exports: making them, and bringing them back. Nothing here needs a server, and only
// restore() minds one. A refusal leaves every file as it was.
namespace gasthaus::store {

inline std::filesystem::path database_in(const std::filesystem::path& folder) {
  return std::filesystem::absolute(folder / "gasthaus.db");
}

inline std::filesystem::path backups_in(const std::filesystem::path& folder) {
  return folder / "backups";
}

// In the operator's words.
inline Refusal no_such_room(const std::string& room) {
  return {"no_such_room", "There is no room '" + room + "'. See: gasthaus admin list"};
}

// For file names, which then sort by age: 2027-01-15T080000Z.
std::string file_stamp(std::int64_t unix_ms);
std::optional<std::int64_t> time_of_stamp(const std::string& stamp);

struct Destination {
  std::filesystem::path file;
  bool replace = false;
};

struct CopyFacts {
  std::string shard;
  std::int64_t rooms = 0;
  std::uintmax_t bytes = 0;
};

// Both copy the state of one moment, through a connection that only reads and so holds up no
// commit.
Outcome<CopyFacts> back_up(const std::filesystem::path& folder, const Destination& to,
                           const std::stop_token& stop = {});
Outcome<CopyFacts> export_room(const std::filesystem::path& folder, const std::string& room,
                               const Destination& to);

struct Restored {
  CopyFacts copy;
  std::optional<std::int64_t> made_ms;             // Unknown for a plain copy of a database.
  std::optional<std::filesystem::path> set_aside;  // The database that was replaced.
};

// However it is interrupted, the folder has either its old database or the new one.
Outcome<Restored> restore(const std::filesystem::path& file, const std::filesystem::path& folder,
                          bool replace);

// One room, checked and in the present format, in a file that the folder's server can read.
struct PreparedImport {
  std::string room;
  std::unique_ptr<DraftFile> file;
};

// `file` is an export or a backup. `room` is needed if it has several.
Outcome<PreparedImport> prepare_import(const std::filesystem::path& file,
                                       const std::optional<std::string>& room,
                                       const std::filesystem::path& folder);

}  // namespace gasthaus::store
