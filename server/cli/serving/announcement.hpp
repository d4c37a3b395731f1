#pragma once

#include <string>

#include "live/lobby.hpp"
#include "net/transport/listener.hpp"
#include "settings/settings.hpp"

namespace gasthaus::cli {

// What links begin with: the public URL, or else the listener's own.
std::string url_for_links(const net::Listener& listener, const settings::Settings& options);

// Says on standard output who can reach the server, with a new room's links unless none is wanted.
// With the links it shows `room_key`, if the server has made that up.
void announce(const net::Listener& listener, const settings::Settings& options,
              const std::string& room_key, live::Lobby& lobby);

}  // namespace gasthaus::cli
