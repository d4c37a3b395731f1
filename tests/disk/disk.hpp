#pragma once

#include <sqlite3.h>

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/chance.hpp"

namespace gasthaus::tests {

// SQLite's default VFS while it lives: files in memory, on a disk that keeps only what was synced,
// and that fails when it is told to. An operation is a read, a write, a truncation or a sync.
class Disk {
 public:
  // With `syncs` false, it only pretends to sync.
  Disk(Chance& chance, bool syncs);
  ~Disk();
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;

  // After that many operations, the next `count` fail.
  void fail_after(std::size_t operations, std::size_t count);
  void fail_next_sync() { sync_fails_ = true; }

  // After that many operations, the process is dead: none has any effect until mend().
  void die_after(std::size_t operations) { until_death_ = operations; }
  bool is_dead() const { return dead_; }
  void die() { dead_ = true; }

  // Each write since its file's last sync is lost, kept or torn. No file may be open.
  void lose_power();
  void mend();

  std::size_t failures() const { return failures_; }

 private:
  struct Change {
    std::size_t offset;
    std::optional<std::string> bytes;  // Absent to cut the file off at `offset`.

    void apply_to(std::string& image) const;
  };
  struct File {
    std::string cached;
    std::string synced;
    std::vector<Change> unsynced;
  };
  struct Handle;

  bool next_operation_works();
  int change(File& file, Change change);
  static int open(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags, int* given);

  Chance& chance_;
  bool syncs_;
  sqlite3_vfs vfs_;
  std::map<std::string, std::shared_ptr<File>> files_;
  std::size_t until_failure_ = 0;
  std::size_t to_fail_ = 0;
  std::size_t failures_ = 0;
  std::optional<std::size_t> until_death_;
  bool sync_fails_ = false;
  bool dead_ = false;
};

}  // namespace gasthaus::tests
