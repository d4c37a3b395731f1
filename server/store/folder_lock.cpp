#include "store/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "store/draft_file.hpp"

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

  FolderLock lock(open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (lock.descriptor_ >= 0 && flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) return unusable({errno, std::generic_category()});
  return refuse("folder_in_use",
                fmt::format("Another Gasthaus server is using the data folder {}. Stop it, or "
                            "choose another folder with --data.",
                            folder.string()));
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace gasthaus::store
