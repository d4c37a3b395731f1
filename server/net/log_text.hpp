#pragma once

#include <string>
#include <string_view>

namespace gasthaus::net {

// One line of UTF-8 that a terminal only shows: control characters and stray bytes are spelt out as
// \n, \u001b or \xff. A run of hex digits that could hold a token becomes "[hidden]".
std::string fit_for_log(std::string_view text);

}  // namespace gasthaus::net
