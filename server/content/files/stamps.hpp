#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>

namespace gasthaus::content {

// For each file, numbers that change when it is saved, replaced or deleted.
using Stamps = std::map<std::filesystem::path, std::array<std::int64_t, 4>>;

// Of all files in an adventure's folder that it could be made of, and of `more_files`, wherever
// they lie. It opens none.
Stamps stamps_of(const std::filesystem::path& folder,
                 const std::set<std::filesystem::path>& more_files);

}  // namespace gasthaus::content
