#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/refusal.hpp"

// Numbers as they are typed. Spaces around them and a plus sign do no harm.
namespace gasthaus::content {

// Finite.
std::optional<double> parse_number(std::string_view text);

// "5.0" is whole too, since a property may have been given Tiled's type "float".
std::optional<std::int64_t> parse_whole_number(std::string_view text);

// The same for the value of the property `name`, which a refusal mentions.
Outcome<std::int64_t> whole_number_within(std::string_view text, std::string_view name,
                                          std::int64_t min, std::int64_t max);

}  // namespace gasthaus::content
