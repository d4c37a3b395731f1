#pragma once

#include <filesystem>

#include "base/refusal.hpp"

namespace gasthaus::content {

// Fills a folder with the adventure in `share`/starter, our tilesets and a Tiled project, and
// returns the project's file. The folder is made if need be, and may hold only hidden files. After
// a refusal, no file has been added or changed.
Outcome<std::filesystem::path> write_starter(const std::filesystem::path& folder,
                                             const std::filesystem::path& share);

}  // namespace gasthaus::content
