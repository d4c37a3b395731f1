#pragma once

#include <string>
#include <string_view>

#include "base/refusal.hpp"

namespace gasthaus::connection {

// http://HOST:PORT/r/ROOM#TOKEN, taken apart.
struct Link {
  std::string host;
  std::string port;
  std::string room;
  std::string token;
};

Outcome<Link> parse_link(std::string_view text);

}  // namespace gasthaus::connection
