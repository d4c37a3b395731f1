#include "store/space/offline_deletion.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <stdexcept>
#include <vector>

#include "store/copies/copying.hpp"
#include "store/folder_lock.hpp"
#include "store/history/journal.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"
#include "store/registry.hpp"
#include "store/space/shrinking.hpp"
#include "store/writer.hpp"

namespace gasthaus::store {
namespace {

Outcome<> erase_room(const std::filesystem::path& file, const std::string& room) {
  DiskSpace space(file);
  space.drop_ballast();
  SQLite::Database database(file, SQLite::OPEN_READWRITE);
  if (auto known = check_version(database, migrations()); !known) return known;
  database.exec("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  Writer writer(database, space);
  Journal journal(database);
  Registry registry(database, writer, journal);
  registry.discard(std::vector{room});
  // An earlier run may have been cut short.
  const bool existed =
      !texts_of(database, "SELECT id FROM leftovers WHERE id = ? AND id != ''", room).empty();
  while (!registry.sweep() || !registry.scrub()) continue;
  if (!writer.empty_log()) throw std::runtime_error("another program is reading it");
  return existed ? Outcome<>() : std::unexpected(no_such_room(room));
}

}  // namespace

Outcome<> delete_offline(const std::filesystem::path& folder, const std::string& room) {
  const auto lock = FolderLock::take(folder);
  if (!lock) return std::unexpected(lock.error());
  const std::filesystem::path file = database_in(folder);
  try {
    give_to_owner_of_folder(folder / "lock");
    auto erased = erase_room(file, room);
    if (!erased && erased.error().code != "no_such_room") return erased;
    punch_out_free_pages(file);
    rewrite_for_shrinking(file);
    return erased;
  } catch (const std::runtime_error& error) {
    return refuse("deletion_failed",
                  fmt::format("The deletion from {0} was not finished: {1}. If the disk is full, "
                              "free 1 MiB more than {0}-wal has, and try again.",
                              file.string(), cause_of(error)));
  }
}

}  // namespace gasthaus::store
