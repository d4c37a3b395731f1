#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gasthaus::desktop {

// Dear ImGui draws and edits 16-bit characters, one glyph each, from left to right. For whatever
// does not fit that, one such character stands in: an emoji, a flag, a letter with its marks, or
// some words in Arabic or Hebrew.
class StandIns {
 public:
  // Text fields drop private characters, but drawn text has its icons among them.
  enum class Private { replace, keep };

  std::string put_in(std::string_view text, Private private_ones = Private::replace);
  std::string take_out(std::string_view text) const;

  // The text that this character stands for, which may be itself.
  std::string original_of(std::int32_t code) const;

 private:
  std::string stand_in_for(std::string_view piece);

  std::vector<std::string> originals_;
  std::map<std::string, std::int32_t, std::less<>> codes_;
};

}  // namespace gasthaus::desktop
