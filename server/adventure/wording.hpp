#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gasthaus::adventure {

// "1 day", "3 days".
std::string counted(std::int64_t count, std::string_view noun);

// "Ada, Bo and Cy".
std::string listed(std::span<const std::string> parts);

// "sixth_sense" as "Sixth sense".
std::string as_heading(std::string_view name);

// ` Did you mean "rope"?`, or nothing if no name is close.
std::string suggestion(std::string_view wrong, std::span<const std::string> names);

}  // namespace gasthaus::adventure
