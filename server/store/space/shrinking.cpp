#include "store/space/shrinking.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "store/copies/copying.hpp"
#include "store/migrations.hpp"

namespace gasthaus::store {
namespace {

// Four bytes, the most significant first. It is 0 if they cannot be read.
off_t number_in(int file, off_t at) {
  std::array<unsigned char, 4> bytes{};
  if (pread(file, bytes.data(), bytes.size(), at) != std::ssize(bytes)) return 0;
  off_t number = 0;
  for (const unsigned char byte : bytes) number = number << 8 | byte;
  return number;
}

}  // namespace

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

// By sqlite.org/fileformat2.html, the free list is a chain of pages that name further free pages,
// and what those hold is never read.
void punch_out_free_pages(const std::filesystem::path& file) {
  constexpr off_t first_trunk_at = 32;
  off_t page_bytes = 0;
  {
    SQLite::Database database(file, SQLite::OPEN_READWRITE);
    // A damaged list might name a page that is in use.
    if (can_shrink(database) || damage_in(database)) return;
    page_bytes = database.execAndGet("PRAGMA page_size").getInt();
  }
  if (has_log(file)) return;
  const int descriptor = open(file.c_str(), O_RDWR | O_CLOEXEC);
  for (off_t trunk = number_in(descriptor, first_trunk_at); trunk != 0;) {
    const off_t at = (trunk - 1) * page_bytes;
    for (off_t leaf = number_in(descriptor, at + 4); leaf > 0; --leaf) {
      fallocate(descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE,
                (number_in(descriptor, at + 4 + 4 * leaf) - 1) * page_bytes, page_bytes);
    }
    trunk = number_in(descriptor, at);
  }
  close(descriptor);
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
