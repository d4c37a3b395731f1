#include "content/files/text_file.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace gasthaus::content {
namespace {

enum class Encoding { utf8, utf16_little, utf16_big };

// Without a byte order mark, the zero half of the first letter gives UTF-16 away.
Encoding guess_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return Encoding::utf8;
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return Encoding::utf16_little;
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return Encoding::utf16_big;
  return Encoding::utf8;
}

// Whatever is not UTF-16 comes out as something that is not UTF-8.
std::string from_utf16(std::string_view bytes, Encoding encoding) {
  const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
  const auto unit = [&](std::size_t at) {
    return (static_cast<unsigned char>(bytes[at + high]) << 8) |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    int code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    std::array<utf8proc_uint8_t, 4> encoded{};
    text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
  }
  if (bytes.size() % 2 != 0) text += '\xFF';
  return text;
}

void unify_line_ends(std::string& text) {
  if (!text.contains('\r')) return;
  std::size_t kept = 0;
  char previous = '\0';
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') text[kept++] = letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  text.resize(kept);
}

// 0 if there is none.
int first_unreadable_line(std::string_view text) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const bool ascii = std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; });
    if (line.contains('\0') || !(ascii || is_utf8(line))) return number;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return 0;
}

}  // namespace

std::optional<std::string> read_bytes(const std::filesystem::path& file, std::size_t max_bytes,
                                      Report& report) {
  const auto fail = [&](std::string message) {
    report.error({file.string()}, std::move(message));
    return std::nullopt;
  };
  std::error_code error;
  if (!exists(file, error) && !error) return fail("There is no such file.");
  if (!is_regular_file(file, error) && !error) return fail("This is not a file.");
  const auto size = file_size(file, error);
  if (error) return fail(fmt::format("This file cannot be read: {}.", error.message()));
  if (size > max_bytes) {
    return fail(fmt::format("This file has {} bytes, and the limit is {}.", size, max_bytes));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    return fail("This file cannot be read. Are you permitted to?");
  }
  report.note_file(file, bytes);
  return bytes;
}

std::optional<std::string> clean_text(std::string bytes, const std::string& name, Report& report) {
  const Encoding encoding = guess_encoding(bytes);
  std::string text = encoding == Encoding::utf8 ? std::move(bytes) : from_utf16(bytes, encoding);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  unify_line_ends(text);
  if (const int line = first_unreadable_line(text)) {
    report.error({name, line},
                 "This line is not UTF-8 text. Save the file with the encoding UTF-8.");
    return std::nullopt;
  }
  return text;
}

std::optional<std::string> read_text(const std::filesystem::path& file, std::size_t max_bytes,
                                     Report& report) {
  auto bytes = read_bytes(file, max_bytes, report);
  if (!bytes) return std::nullopt;
  return clean_text(std::move(*bytes), file.string(), report);
}

}  // namespace gasthaus::content
