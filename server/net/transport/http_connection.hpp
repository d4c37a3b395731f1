#pragma once

#include <memory>

#include "net/access/gate.hpp"
#include "net/site.hpp"
#include "net/transport/stream.hpp"

namespace gasthaus::net {

// Answers requests until the connection closes or becomes a WebSocket.
void serve_http(Stream stream, const Address& peer, std::unique_ptr<Gate::Ticket> ticket,
                Site& site);

}  // namespace gasthaus::net
