#pragma once

#include <filesystem>
#include <string_view>

namespace gasthaus::tests {

// The top of the checkout, and of the build that this test belongs to.
std::filesystem::path source_folder();
std::filesystem::path build_folder();

// A new empty folder that is removed, with all in it, when this object goes.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Writes a file below the folder, with any folders that it needs, and returns its whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace gasthaus::tests
