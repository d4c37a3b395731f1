#include "base/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace gasthaus {

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
  if (count != 1 && !plural.empty()) return fmt::format("{} {}", count, plural);
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> parts) {
  std::string list;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) list += index + 1 == parts.size() ? " and " : ", ";
    list += parts[index];
  }
  return list;
}

std::string as_heading(std::string_view name) {
  std::string heading(name);
  std::ranges::replace(heading, '_', ' ');
  if (!heading.empty() && heading[0] >= 'a' && heading[0] <= 'z') heading[0] += 'A' - 'a';
  return heading;
}

std::string suggestion(std::string_view wrong, std::span<const std::string> names) {
  const auto close = nearest(wrong, names);
  return close ? fmt::format(" Did you mean \"{}\"?", *close) : "";
}

}  // namespace gasthaus
