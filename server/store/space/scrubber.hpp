#pragma once

#include <cstdint>

namespace SQLite {
class Database;
}

namespace gasthaus::store {

// With secure_delete, SQLite overwrites a row where it lies. But when it rearranges a page, it
// leaves copies of rows in that page's unused middle, and those outlast the rows. This goes through
// the file and clears every such gap. It changes no byte that SQLite reads, so it needs no journal.
// The layouts are those of sqlite.org/fileformat2.html.
class Scrubber {
 public:
  explicit Scrubber(SQLite::Database& database) : database_(database) {}

  void begin_again() { next_page_ = first_page; }

  // Clears some megabytes, and says whether that was the rest. The log must be empty, and the
  // caller within a transaction that has written nothing.
  bool clear_slice();

 private:
  static constexpr std::int64_t first_page = 2;  // Page 1 has only the schema.

  SQLite::Database& database_;
  std::int64_t next_page_ = first_page;
};

}  // namespace gasthaus::store
