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

  FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~FolderLock();

 private:
  explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace gasthaus::store
