#include "desktop/platform/stand_ins.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace gasthaus::desktop {
namespace {

// Rare Chinese characters, which therefore need stand-ins themselves.
constexpr std::int32_t first_stand_in = 0x3400;
constexpr std::int32_t last_stand_in = 0x4dbf;

// A line can break only between pieces.
constexpr std::size_t most_bytes_in_a_piece = 48;

bool is_stand_in(std::int32_t code) { return code >= first_stand_in && code <= last_stand_in; }

struct CodePoint {
  std::int32_t code = -1;  // For a byte that is no UTF-8, and at the end.
  std::size_t size = 1;
};

CodePoint first_of(std::string_view text) {
  CodePoint first;
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  first.size =
      std::max<utf8proc_ssize_t>(1, utf8proc_iterate(bytes, std::ssize(text), &first.code));
  return first;
}

std::string encoded(std::int32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data())};
}

bool runs_leftwards(std::int32_t code) {
  const auto direction = utf8proc_get_property(code)->bidi_class;
  return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

// In bytes, of the first thing that has to be drawn as a whole.
std::size_t size_of_piece(std::string_view text) {
  CodePoint last = first_of(text);
  const bool leftwards = runs_leftwards(last.code);
  std::size_t size = last.size;
  utf8proc_int32_t state = 0;
  while (last.code >= ' ' && size < text.size() && size < most_bytes_in_a_piece) {
    const CodePoint next = first_of(text.substr(size));
    if (next.code < 0) break;
    const bool goes_on =
        leftwards &&
        runs_leftwards(next.code == ' ' ? first_of(text.substr(size + 1)).code : next.code);
    if (utf8proc_grapheme_break_stateful(last.code, next.code, &state) && !goes_on) break;
    size += next.size;
    last = next;
  }
  return size;
}

}  // namespace

std::string StandIns::put_in(std::string_view text, Private private_ones) {
  std::string result;
  while (!text.empty()) {
    const auto [code, size] = first_of(text);
    const std::string_view piece = text.substr(0, size_of_piece(text));
    const bool is_private = code >= 0xe000 && code <= 0xf8ff;
    const bool fits = piece.size() == size && code <= 0xffff && !is_stand_in(code) &&
                      (!is_private || private_ones == Private::keep);
    result += fits ? std::string(piece) : stand_in_for(piece);
    text.remove_prefix(piece.size());
  }
  return result;
}

std::string StandIns::stand_in_for(std::string_view piece) {
  if (const auto known = codes_.find(piece); known != codes_.end()) return encoded(known->second);
  const auto code = static_cast<std::int32_t>(first_stand_in + originals_.size());
  if (!is_stand_in(code)) return "\ufffd";
  codes_.emplace(originals_.emplace_back(piece), code);
  return encoded(code);
}

std::string StandIns::original_of(std::int32_t code) const {
  const bool stands_in = is_stand_in(code) && code - first_stand_in < std::ssize(originals_);
  return stands_in ? originals_[code - first_stand_in] : encoded(code);
}

std::string StandIns::take_out(std::string_view text) const {
  std::string result;
  while (!text.empty()) {
    const auto [code, size] = first_of(text);
    result += is_stand_in(code) ? original_of(code) : std::string(text.substr(0, size));
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace gasthaus::desktop
