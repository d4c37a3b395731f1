#include "base/share_folder.hpp"

namespace gasthaus {

std::filesystem::path share_folder() {
  const auto program_folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  auto beside = program_folder / "share/gasthaus";
  return std::filesystem::exists(beside) ? beside : program_folder.parent_path() / "share/gasthaus";
}

}  // namespace gasthaus
