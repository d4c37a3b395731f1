#include "base/pasted_link.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gasthaus {
namespace {

constexpr std::string_view letters_and_digits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string_view from_start_of_link(std::string_view text) {
  const std::size_t scheme_end = text.rfind("://", text.find("/r/"));
  if (scheme_end != std::string_view::npos && scheme_end > 0) {
    return text.substr(text.find_last_not_of(letters_and_digits, scheme_end - 1) + 1);
  }
  const std::size_t start = std::min(text.find_first_of(letters_and_digits), text.find('/'));
  // A bracket before a colon belongs to an IPv6 address.
  return text.substr(std::min({start, text.find("[:"), text.contains("]:") ? 0 : text.size()}));
}

}  // namespace

std::string mend_link(std::string_view pasted) {
  std::string link(from_start_of_link(trim(pasted)));
  for (const std::string_view escaped : {"%23", "%2523"}) {
    const std::size_t at = link.find(escaped);
    if (at < link.find('#')) link.replace(at, escaped.size(), "#");
  }
  const std::size_t hash = link.find('#');
  if (hash == std::string::npos) return link;
  return link.substr(0, link.find_first_not_of(letters_and_digits, hash + 1));
}

}  // namespace gasthaus
