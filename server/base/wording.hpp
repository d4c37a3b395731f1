#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Pieces of English sentences.
namespace gasthaus {

// "1 day", "3 days". `plural` is for a noun that takes more than an "s".
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});

// "Ada, Bo and Cy".
std::string listed(std::span<const std::string> parts);

// "sixth_sense" as "Sixth sense".
std::string as_heading(std::string_view name);

// ` Did you mean "rope"?`, or nothing if no name is close.
std::string suggestion(std::string_view wrong, std::span<const std::string> names);

}  // namespace gasthaus
