#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <stdexcept>

#include "gasthaus/stored/v1/history.pb.h"
#include "store/copies/copying.hpp"
#include "store/history/dropped_history.hpp"
#include "store/history/journal.hpp"
#include "store/migrations.hpp"
#include "store/state_tables.hpp"

namespace gasthaus::store {
namespace {

// See https://sqlite.org/fileformat.html#the_database_header
constexpr std::string_view sqlite_magic{"SQLite format 3\0", 16};
constexpr std::size_t sqlite_header_bytes = 100;

std::unexpected<Refusal> not_ours(const std::filesystem::path& file) {
  return refuse("foreign_file",
                fmt::format("{} is no backup or export of Gasthaus. If it is packed, unpack it.",
                            file.string()));
}

std::unexpected<Refusal> damaged(const std::filesystem::path& file, std::string_view how) {
  return refuse("damaged_copy",
                fmt::format("{} is damaged: {}. Use another copy.", file.string(), how));
}

std::unexpected<Refusal> unreadable(const std::filesystem::path& file, std::string_view why) {
  return refuse("unreadable", fmt::format("{} cannot be read: {}.", file.string(), why));
}

std::uintmax_t big_endian(std::string_view bytes) {
  std::uintmax_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

Outcome<> check_header(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::ifstream stream;
  if (!error) stream.open(file, std::ios::binary);
  if (!error && !stream) error.assign(errno, std::generic_category());
  if (error) return unreadable(file, error.message());
  if (size == 0) return damaged(file, "it is empty");
  std::string header(sqlite_header_bytes, '\0');
  stream.read(header.data(), std::ssize(header));
  if (!header.starts_with(sqlite_magic)) return not_ours(file);
  if (size < header.size()) return damaged(file, "it is cut short");

  const std::uintmax_t page_bytes = big_endian(header.substr(16, 2));
  const std::uintmax_t due =
      (page_bytes == 1 ? 65536 : page_bytes) * big_endian(header.substr(28, 4));
  // The rest of a database that was copied by hand may be in its log.
  if (size >= due || has_log(file)) return {};
  return damaged(file, fmt::format("it is cut short, after {} of {} bytes", size, due));
}

// `last` is the turn before the first that is due.
void check_history(Journal& journal, const std::string& room, std::uint64_t last,
                   std::uint64_t covered) {
  const auto lost = [&] { return std::runtime_error(fmt::format("turn {} is lost", last + 1)); };
  journal.read_forward(room, 0, [&](const Chunk& chunk) {
    stored::v1::History history;
    if (!history.ParseFromString(chunk.history)) throw lost();
    for (const stored::v1::Turn& turn : history.turns()) {
      if (turn.number() != last + 1) throw lost();
      ++last;
    }
    if (last != chunk.last_turn) throw lost();
    return true;
  });
  if (last < covered) throw lost();
}

}  // namespace

Outcome<CheckedCopy> open_copy(const std::filesystem::path& file) {
  if (auto whole = check_header(file); !whole) return std::unexpected(whole.error());
  try {
    CheckedCopy copy{Reading(file)};
    SQLite::Database& database = copy.source.database();
    database.exec("PRAGMA trusted_schema = OFF");
    if (!is_ours(database) || format_of(database) < 1) return not_ours(file);
    if (auto known = check_version(database, migrations()); !known) {
      return std::unexpected(known.error());
    }
    if (const auto damage = damage_in(database)) return damaged(file, *damage);
    if (!has_seal(database)) return copy;
    copy.seal = verify_seal(database);
    if (!copy.seal) return damaged(file, "it does not match its checksum");
    return copy;
  } catch (const SQLite::Exception& error) {
    return is_damage(error) ? damaged(file, error.what()) : unreadable(file, error.what());
  }
}

Outcome<> check_rooms(SQLite::Database& database, const std::filesystem::path& origin) {
  std::string place = "its tables";
  try {
    StateTables tables(database);
    Journal journal(database);
    SQLite::Statement rooms(database, "SELECT room, max(turn, restored_turn) FROM rooms");
    while (rooms.executeStep()) {
      const std::string room = rooms.getColumn(0);
      place = "room " + room;
      tables.load(room);
      check_history(journal, room, check_dropped_history(database, room),
                    static_cast<std::uint64_t>(rooms.getColumn(1).getInt64()));
    }
    return {};
  } catch (const std::exception& error) {
    std::string_view cause = error.what();
    if (cause.ends_with('.')) cause.remove_suffix(1);
    return damaged(origin, fmt::format("in {}, {}", place, cause));
  }
}

}  // namespace gasthaus::store
