#include "store/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "store/copies/draft_file.hpp"

namespace gasthaus::store {

Outcome<FolderLock> FolderLock::take(const std::filesystem::path& folder) {
  const auto unusable = [&](const std::error_code& error) {
    return refuse("unusable_folder", fmt::format("The data folder {} cannot be used: {}.",
                                                 folder.string(), error.message()));
  };
  try {
    make_private_folder(folder);
  } catch (const std::system_error& error) {
    return unusable(error.code());
  }

  const auto seize = [](int descriptor) {
    return descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0;
  };
  FolderLock lock;
  lock.folder_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (seize(lock.folder_) || errno != EWOULDBLOCK) {
    lock.file_ = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (seize(lock.file_)) return lock;
  }
  if (errno != EWOULDBLOCK) return unusable({errno, std::generic_category()});
  return refuse("folder_in_use",
                fmt::format("Another Gasthaus server is using the data folder {}. Stop it, or "
                            "choose another folder with --data.",
                            folder.string()));
}

FolderLock::~FolderLock() {
  if (file_ >= 0) close(file_);
  if (folder_ >= 0) close(folder_);
}

}  // namespace gasthaus::store
