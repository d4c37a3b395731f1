#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <string>

#include "net/site.hpp"

// Between listener.cpp and web_socket.cpp only.
namespace gasthaus::net {

// A concrete executor spares every operation a virtual call and an allocation.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Answers the upgrade request, and serves the WebSocket until it closes.
void serve_web_socket(Socket socket, const HttpRequest& upgrade, std::string room,
                      room::Encoding encoding, Site& site);

inline const char* subprotocol_of(room::Encoding encoding) {
  return encoding == room::Encoding::json ? "gasthaus.v1.json" : "gasthaus.v1";
}

}  // namespace gasthaus::net
