#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <memory>
#include <string>

#include "net/access/gate.hpp"
#include "net/site.hpp"
#include "net/transport/stream.hpp"

// Between http_connection.cpp and web_socket.cpp only.
namespace gasthaus::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Answers the upgrade request, and serves the WebSocket until it closes.
void serve_web_socket(Stream stream, std::unique_ptr<Gate::Ticket> ticket,
                      const HttpRequest& upgrade, std::string room, live::Encoding encoding,
                      Site& site);

inline const char* subprotocol_of(live::Encoding encoding) {
  return encoding == live::Encoding::json ? "gasthaus.v1.json" : "gasthaus.v1";
}

}  // namespace gasthaus::net
