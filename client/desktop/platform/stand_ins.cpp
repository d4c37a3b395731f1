#include "desktop/platform/stand_ins.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace gasthaus::desktop {
namespace {

// Rare Chinese characters, which therefore need stand-ins themselves.
constexpr utf8proc_int32_t first_stand_in = 0x3400;
constexpr utf8proc_int32_t last_stand_in = 0x4dbf;

bool is_stand_in(utf8proc_int32_t code) { return code >= first_stand_in && code <= last_stand_in; }

// `replace` gets each character's code and bytes. A byte that is no UTF-8 has the code -1.
template <class Replace>
std::string with_each_replaced(std::string_view text, Replace replace) {
  std::string result;
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto size =
        std::max<utf8proc_ssize_t>(1, utf8proc_iterate(bytes, std::ssize(text), &code));
    result += replace(code, std::string(text.substr(0, size)));
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace

std::string StandIns::put_in(std::string_view text) {
  return with_each_replaced(text, [&](utf8proc_int32_t code, std::string character) -> std::string {
    const bool is_private = code >= 0xe000 && code <= 0xf8ff;
    if (code <= 0xffff && !is_private && !is_stand_in(code)) return character;
    const auto index = std::ranges::find(originals_, character) - originals_.begin();
    if (index > last_stand_in - first_stand_in) return "\ufffd";
    if (index == std::ssize(originals_)) originals_.push_back(std::move(character));
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto stand_in = static_cast<utf8proc_int32_t>(first_stand_in + index);
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(stand_in, bytes.data())};
  });
}

std::string StandIns::take_out(std::string_view text) const {
  return with_each_replaced(text, [&](utf8proc_int32_t code, const std::string& character) {
    const bool stands_in = is_stand_in(code) && code - first_stand_in < std::ssize(originals_);
    return stands_in ? originals_[code - first_stand_in] : character;
  });
}

}  // namespace gasthaus::desktop
