#include "net/log_text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "room/tokens.hpp"

namespace gasthaus::net {
namespace {

// With the marks that turn the direction of writing, and the separators of lines.
bool acts_on_terminal(utf8proc_int32_t code) {
  const utf8proc_category_t kind = utf8proc_category(code);
  return kind == UTF8PROC_CATEGORY_CC || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string fit_for_log(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    std::size_t taken = std::min(text.find_first_not_of("0123456789abcdefABCDEF"), text.size());
    if (taken > 0) {
      line += taken >= 2 * room::token_bytes ? "[hidden]" : text.substr(0, taken);
      text.remove_prefix(taken);
      continue;
    }
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes, std::ssize(text), &code);
    taken = length > 0 ? static_cast<std::size_t>(length) : 1;
    if (length <= 0) {
      line += fmt::format("\\x{:02x}", bytes[0]);
    } else if (acts_on_terminal(code)) {
      line += code == '\n' ? "\\n" : fmt::format("\\u{:04x}", code);
    } else {
      line += text.substr(0, taken);
    }
    text.remove_prefix(taken);
  }
  return line;
}

}  // namespace gasthaus::net
