#include "store/copies/draft_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <utility>

namespace gasthaus::store {
namespace {

constexpr std::string_view draft_mark = ".partial-";
constexpr std::string_view draft_letters = "XXXXXX";
constexpr std::int64_t bytes_per_flush = std::int64_t{4} << 20;

int or_throw(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

int rename_unless_taken(const char* from, const char* to) {
  const int result = renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
  if (result == 0 || errno != EINVAL) return result;
  // Network file systems lack that flag.
  if (access(to, F_OK) != 0) return std::rename(from, to);
  errno = EEXIST;
  return -1;
}

}  // namespace

DraftFile::DraftFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(std::filesystem::absolute(target_).string().append(draft_mark).append(draft_letters)),
      descriptor_(or_throw(mkostemp(path_.data(), O_CLOEXEC))) {}

DraftFile::~DraftFile() {
  close(descriptor_);
  unlink(path_.c_str());
  unlink((path_ + "-journal").c_str());
}

void DraftFile::flush_if_grown() {
  struct stat file{};
  or_throw(fstat(descriptor_, &file));
  if (file.st_size < flushed_bytes_ + bytes_per_flush) return;
  or_throw(fdatasync(descriptor_));
  flushed_bytes_ = file.st_size;
}

void DraftFile::publish(bool replace) {
  or_throw(fsync(descriptor_));
  or_throw(replace ? std::rename(path_.c_str(), target_.c_str())
                   : rename_unless_taken(path_.c_str(), target_.c_str()));
  sync_to_disk(std::filesystem::path(path_).parent_path());
}

void remove_drafts(const std::filesystem::path& folder, const std::string& prefix) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(prefix) && name.contains(draft_mark)) {
      std::filesystem::remove(entry.path(), ignored);
    }
  }
}

void sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = or_throw(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const int error = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  // Some file systems cannot sync a folder, and need not.
  if (error != 0 && error != EINVAL) throw std::system_error(error, std::generic_category());
}

void give_to_owner_of_folder(const std::filesystem::path& path) {
  if (geteuid() != 0) return;
  struct stat folder{};
  or_throw(stat(std::filesystem::absolute(path).parent_path().c_str(), &folder));
  if (folder.st_uid != 0) or_throw(lchown(path.c_str(), folder.st_uid, folder.st_gid));
}

void make_private_folder(const std::filesystem::path& folder) {
  if (!std::filesystem::create_directories(folder)) return;
  std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  const std::filesystem::path parent = folder / "..";
  if (access(parent.c_str(), R_OK) == 0) sync_to_disk(parent);
}

}  // namespace gasthaus::store
