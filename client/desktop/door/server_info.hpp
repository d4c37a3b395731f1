#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connection/link.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {

inline constexpr const char* catalog_path = "/api/catalog";

// What a server says of itself. The defaults come first.
struct ServerInfo {
  std::vector<Option> adventures;
  std::vector<Option> rulesets;
  bool needs_key = false;                         // To open a room.
  std::optional<connection::Link> public_server;  // Where guests reach it, if it knows.
};

Outcome<ServerInfo> read_server_info(const Outcome<std::string>& json);

}  // namespace gasthaus::desktop
