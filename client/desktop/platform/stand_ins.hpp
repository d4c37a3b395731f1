#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gasthaus::desktop {

// Dear ImGui's text fields hold 16-bit characters and no private ones, so they would spoil an
// emoji. While such a character is edited, another stands in for it, which the fonts lack as well.
class StandIns {
 public:
  std::string put_in(std::string_view text);
  std::string take_out(std::string_view text) const;

 private:
  std::vector<std::string> originals_;
};

}  // namespace gasthaus::desktop
