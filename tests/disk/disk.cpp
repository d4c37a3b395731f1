#include "tests/disk/disk.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>

namespace gasthaus::tests {
namespace {

constexpr std::size_t sector_bytes = 512;

Disk& disk_of(sqlite3_vfs* vfs) { return *static_cast<Disk*>(vfs->pAppData); }

}  // namespace

// An open file. With one connection there is nothing to lock, and shared memory is plain memory.
struct Disk::Handle : sqlite3_file {
  Disk& disk;
  std::shared_ptr<File> file;
  std::deque<std::vector<char>> regions;

  static Handle& of(sqlite3_file* file) { return *static_cast<Handle*>(file); }

  static int close(sqlite3_file* file) {
    of(file).~Handle();
    return SQLITE_OK;
  }

  static int read(sqlite3_file* file, void* buffer, int size, sqlite3_int64 offset) {
    if (!of(file).disk.next_operation_works()) return SQLITE_IOERR_READ;
    const std::string& bytes = of(file).file->cached;
    std::memset(buffer, 0, size);
    const std::size_t start = std::min<std::size_t>(offset, bytes.size());
    const std::size_t got = bytes.copy(static_cast<char*>(buffer), size, start);
    return std::cmp_equal(got, size) ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
  }

  static int write(sqlite3_file* file, const void* buffer, int size, sqlite3_int64 offset) {
    return of(file).disk.change(
        *of(file).file,
        {static_cast<std::size_t>(offset), std::string(static_cast<const char*>(buffer), size)});
  }

  static int truncate(sqlite3_file* file, sqlite3_int64 size) {
    return of(file).disk.change(*of(file).file, {static_cast<std::size_t>(size), std::nullopt});
  }

  static int sync(sqlite3_file* file, int) {
    if (std::exchange(of(file).disk.sync_fails_, false)) of(file).disk.fail_after(0, 1);
    if (!of(file).disk.next_operation_works()) return SQLITE_IOERR_FSYNC;
    if (!of(file).disk.syncs_) return SQLITE_OK;
    File& synced = *of(file).file;
    for (const Change& change : std::exchange(synced.unsynced, {})) change.apply_to(synced.synced);
    return SQLITE_OK;
  }

  static int size(sqlite3_file* file, sqlite3_int64* size) {
    *size = std::ssize(of(file).file->cached);
    return SQLITE_OK;
  }

  static int map_region(sqlite3_file* file, int index, int size, int extend, void volatile** at) {
    auto& regions = of(file).regions;
    while (extend != 0 && std::ssize(regions) <= index) regions.emplace_back(size);
    *at = index < std::ssize(regions) ? regions[index].data() : nullptr;
    return SQLITE_OK;
  }

  static constexpr sqlite3_io_methods methods{
      .iVersion = 2,
      .xClose = close,
      .xRead = read,
      .xWrite = write,
      .xTruncate = truncate,
      .xSync = sync,
      .xFileSize = size,
      .xLock = [](sqlite3_file*, int) { return SQLITE_OK; },
      .xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; },
      .xCheckReservedLock = [](sqlite3_file*, int* locked) { return *locked = SQLITE_OK; },
      .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
      .xSectorSize = [](sqlite3_file*) { return static_cast<int>(sector_bytes); },
      .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
      .xShmMap = map_region,
      .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
      .xShmBarrier = [](sqlite3_file*) {},
      .xShmUnmap = [](sqlite3_file*, int) { return SQLITE_OK; }};
};

Disk::Disk(Chance& chance, bool syncs)
    : chance_(chance), syncs_(syncs), vfs_(*sqlite3_vfs_find("unix")) {
  vfs_.zName = "simulated";
  vfs_.szOsFile = sizeof(Handle);
  vfs_.pAppData = this;
  vfs_.xOpen = open;
  vfs_.xDelete = [](sqlite3_vfs* vfs, const char* name, int) {
    if (disk_of(vfs).dead_) return SQLITE_IOERR_DELETE;
    disk_of(vfs).files_.erase(name);
    return SQLITE_OK;
  };
  vfs_.xAccess = [](sqlite3_vfs* vfs, const char* name, int, int* exists) {
    *exists = disk_of(vfs).files_.contains(name) ? 1 : 0;
    return SQLITE_OK;
  };
  sqlite3_vfs_register(&vfs_, 1);
}

Disk::~Disk() { sqlite3_vfs_unregister(&vfs_); }

int Disk::open(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags, int* given) {
  Disk& disk = disk_of(vfs);
  auto opened = std::make_shared<File>();
  if (name != nullptr) opened = disk.files_.try_emplace(name, opened).first->second;
  new (file) Handle{{&Handle::methods}, disk, std::move(opened)};
  if (given != nullptr) *given = flags;
  return SQLITE_OK;
}

void Disk::fail_after(std::size_t operations, std::size_t count) {
  until_failure_ = operations;
  to_fail_ = count;
}

bool Disk::next_operation_works() {
  if (until_death_ && (*until_death_)-- == 0) dead_ = true;
  if (dead_) return false;
  if (to_fail_ == 0) return true;
  if (until_failure_ > 0) {
    --until_failure_;
    return true;
  }
  --to_fail_;
  ++failures_;
  return false;
}

int Disk::change(File& file, Change change) {
  if (!next_operation_works()) return chance_.one_of({SQLITE_FULL, SQLITE_IOERR_WRITE});
  change.apply_to(file.cached);
  file.unsynced.push_back(std::move(change));
  return SQLITE_OK;
}

void Disk::Change::apply_to(std::string& image) const {
  if (!bytes) return image.resize(offset);
  image.resize(std::max(image.size(), offset + bytes->size()));
  image.replace(offset, bytes->size(), *bytes);
}

void Disk::lose_power() {
  const std::size_t percent_kept = chance_.one_of({0, 50, 95, 100});
  for (const auto& [name, file] : files_) {
    for (Change& change : std::exchange(file->unsynced, {})) {
      if (chance_.below(100) >= percent_kept) continue;
      if (change.bytes && chance_.one_in(20)) {
        change.bytes->resize(chance_.below(change.bytes->size() / sector_bytes + 1) * sector_bytes);
      }
      change.apply_to(file->synced);
    }
    file->cached = file->synced;
  }
}

void Disk::mend() {
  to_fail_ = 0;
  until_death_.reset();
  dead_ = false;
}

}  // namespace gasthaus::tests
