#pragma once

#include <string>
#include <string_view>

namespace gasthaus::dice {

// Text with its accents composed, so that "ä" is one name however it was typed. Every formula's
// text is. What is not UTF-8 comes back as it is.
std::string composed(std::string_view text);

}  // namespace gasthaus::dice
