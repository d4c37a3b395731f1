#include "net/access/lan_address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <fstream>
#include <memory>
#include <sstream>

namespace gasthaus::net {
namespace {

std::string interface_of_default_route() {
  std::ifstream routes("/proc/net/route");
  for (std::string line; std::getline(routes, line);) {
    std::string interface;
    std::string destination;
    std::istringstream(line) >> interface >> destination;
    if (destination == "00000000") return interface;
  }
  return "";
}

}  // namespace

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);
  // Any other may be a container's bridge.
  const std::string preferred = interface_of_default_route();
  std::optional<std::string> best;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
                        (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (!usable || (best && entry->ifa_name != preferred)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    best = inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                     text.data(), text.size());
  }
  return best;
}

}  // namespace gasthaus::net
