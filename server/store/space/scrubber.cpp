#include "store/space/scrubber.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <span>
#include <vector>

#include "store/space/shrinking.hpp"

namespace gasthaus::store {
namespace {

constexpr std::int64_t pages_per_scrub = 2048;
constexpr std::int64_t map_entry_bytes = 5;
constexpr std::int64_t lock_byte_offset = std::int64_t{1} << 30;

using Page = std::vector<unsigned char>;

// Through SQLite's own descriptor, since closing another would end the process's locks on the file.
class PageFile {
 public:
  explicit PageFile(SQLite::Database& database)
      : page_bytes_(database.execAndGet("PRAGMA page_size").getInt()) {
    or_fail(sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                                 static_cast<void*>(&file_)));
  }

  Page read(std::int64_t number) const {
    Page page(static_cast<std::size_t>(page_bytes_));
    or_fail(file_->pMethods->xRead(file_, page.data(), page_bytes_, (number - 1) * page_bytes_));
    return page;
  }

  // Only those bytes, since a power cut may garble whatever is being written.
  void write_part(std::int64_t number, const Page& page, std::span<unsigned char> part) const {
    or_fail(file_->pMethods->xWrite(file_, part.data(), static_cast<int>(part.size()),
                                    (number - 1) * page_bytes_ + (part.data() - page.data())));
  }

  void sync() const { or_fail(file_->pMethods->xSync(file_, SQLITE_SYNC_NORMAL)); }

  // The pointer map that says what kind of page this is. It may be that page itself.
  std::int64_t map_of(std::int64_t number) const {
    const std::int64_t group = page_bytes_ / map_entry_bytes + 1;
    const std::int64_t map = (number - 2) / group * group + 2;
    return map == lock_page() ? map + 1 : map;
  }

  std::int64_t lock_page() const { return lock_byte_offset / page_bytes_ + 1; }

 private:
  static void or_fail(int result) {
    if (result != SQLITE_OK) throw SQLite::Exception(sqlite3_errstr(result), result);
  }

  int page_bytes_;
  sqlite3_file* file_ = nullptr;
};

bool is_tree_page(unsigned char map_entry) {
  constexpr unsigned char root = 1;
  constexpr unsigned char below_a_root = 5;
  return map_entry == root || map_entry == below_a_root;
}

// Between the pointers to a tree page's cells and the cells.
std::span<unsigned char> gap_in(Page& page) {
  const auto number_at = [&](std::size_t at) { return std::size_t{page[at]} << 8 | page[at + 1]; };
  const bool is_leaf = page[0] == 10 || page[0] == 13;
  if (!is_leaf && page[0] != 2 && page[0] != 5) return {};
  const std::size_t begin = (is_leaf ? 8 : 12) + 2 * number_at(3);
  const std::size_t end = number_at(5) == 0 ? 65536 : number_at(5);
  if (begin > end || end > page.size()) return {};
  return std::span(page).subspan(begin, end - begin);
}

}  // namespace

bool Scrubber::clear_slice() {
  // Only such a database has pointer maps. Any other is clean once it has been rewritten.
  if (!can_shrink(database_)) return true;
  const std::int64_t pages = database_.execAndGet("PRAGMA page_count").getInt64();
  const std::int64_t end = std::min(pages + 1, next_page_ + pages_per_scrub);
  const PageFile file(database_);
  Page map;
  std::int64_t map_number = 0;
  bool has_written = false;
  for (std::int64_t number = next_page_; number < end; ++number) {
    if (number == file.lock_page() || number == file.map_of(number)) continue;
    if (map_number != file.map_of(number)) map = file.read(map_number = file.map_of(number));
    const auto entry = static_cast<std::size_t>((number - map_number - 1) * map_entry_bytes);
    if (!is_tree_page(map[entry])) continue;
    Page page = file.read(number);
    const auto gap = gap_in(page);
    if (std::ranges::all_of(gap, [](unsigned char byte) { return byte == 0; })) continue;
    std::ranges::fill(gap, 0);
    file.write_part(number, page, gap);
    has_written = true;
  }
  // A cached page would bring its gap back with its next change.
  sqlite3_db_release_memory(database_.getHandle());
  if (has_written) file.sync();
  next_page_ = end;
  return end > pages;
}

}  // namespace gasthaus::store
