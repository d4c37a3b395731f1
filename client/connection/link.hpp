#pragma once

#include <string>
#include <string_view>

#include "base/refusal.hpp"

namespace gasthaus::connection {

// http://HOST:PORT/r/ROOM#TOKEN, taken apart. Without a room, it stands for the server.
struct Link {
  std::string host;
  std::string port;
  std::string room;
  std::string token;
  bool secure = false;  // https:// and wss://
};

// It may stand in a sentence, or in brackets or quotes.
Outcome<Link> parse_link(std::string_view text);

// Reads no further than the port.
Outcome<Link> parse_server(std::string_view text);

// HOST:PORT, without a port that goes without saying.
std::string authority_of(const Link& link);

// What parse_server() and parse_link() read.
std::string origin_of(const Link& link);
std::string address_of(const Link& link);

// Whether the link means another machine to everybody else.
bool is_loopback(const Link& link);

}  // namespace gasthaus::connection
