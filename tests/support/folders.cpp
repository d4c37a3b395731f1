#include "tests/support/folders.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string>
#include <system_error>

namespace gasthaus::tests {

std::filesystem::path source_folder() { return GASTHAUS_SOURCE_DIR; }
std::filesystem::path build_folder() { return GASTHAUS_BUILD_DIR; }

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "gasthaus-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view bytes) const {
  auto file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace gasthaus::tests
