#pragma once

#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/limits.hpp"

namespace gasthaus::net {

// Whom the server lets in, and how far. docs/configuration.md explains it.
struct Policy {
  std::string public_url;  // An origin, or empty.
  std::vector<Network> trusted_proxies;
  std::vector<std::string> allowed_origins;  // "*" allows all.
  std::string room_key;                      // Empty if anybody may open a room.
  Limits limits;
};

}  // namespace gasthaus::net
