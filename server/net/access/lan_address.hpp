#pragma once

#include <optional>
#include <string>

namespace gasthaus::net {

// The IPv4 address by which others on the network most likely reach this machine.
std::optional<std::string> lan_address();

}  // namespace gasthaus::net
