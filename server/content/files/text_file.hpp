#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "content/report.hpp"

// Each of these reports why, when it returns nothing.
namespace gasthaus::content {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

// A regular file of at most `max_bytes`.
std::optional<std::string> read_bytes(const std::filesystem::path& file, std::size_t max_bytes,
                                      Report& report);

// UTF-8 with "\n" line ends and no byte order mark, from UTF-8, or from UTF-16 that has such a
// mark, with any line ends. `name` stands for the file in faults.
std::optional<std::string> clean_text(std::string bytes, const std::string& name, Report& report);

// Both of the above.
std::optional<std::string> read_text(const std::filesystem::path& file, std::size_t max_bytes,
                                     Report& report);

}  // namespace gasthaus::content
