#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gasthaus::net {

// "https://example.org", as a browser would write it: in small letters, without a default port or a
// final slash. Nothing if `url` is not HTTP(S), or has more than a host and a port.
std::optional<std::string> origin_of(std::string_view url);

}  // namespace gasthaus::net
