#pragma once

#include <filesystem>
#include <utility>

#include "base/refusal.hpp"

namespace gasthaus::store {

// The sole right to a data folder. The system gives it up however the process ends.
class FolderLock {
 public:
  // Makes the folder, for its owner's eyes only, if it is not there.
  static Outcome<FolderLock> take(const std::filesystem::path& folder);

  FolderLock(FolderLock&& other) noexcept
      : folder_(std::exchange(other.folder_, -1)), file_(std::exchange(other.file_, -1)) {}
  ~FolderLock();

 private:
  FolderLock() = default;

  // Descriptors. Somebody may take the file `lock` for stale and delete it, and NFS cannot lock a
  // folder, so it holds both.
  int folder_ = -1;
  int file_ = -1;
};

}  // namespace gasthaus::store
