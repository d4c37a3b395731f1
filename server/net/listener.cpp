#include "net/listener.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <optional>
#include <utility>

#include "net/limits.hpp"
#include "net/responses.hpp"
#include "net/web_socket.hpp"

namespace gasthaus::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::string_view socket_path = "/ws/";

// Out of descriptors, accepting fails at once, again and again.
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

// Closing with a body unread would reset the connection, and lose the answer.
constexpr std::chrono::seconds lingering_time{2};

// The first that the client offers and we speak. One that offers none, such as wscat, gets JSON.
std::optional<room::Encoding> agreed_encoding(const HttpRequest& upgrade) {
  const auto [first, last] = upgrade.equal_range(http::field::sec_websocket_protocol);
  if (first == last) return room::Encoding::json;
  for (auto header = first; header != last; ++header) {
    for (const auto offer : http::token_list(header->value())) {
      for (const auto encoding : {room::Encoding::binary, room::Encoding::json}) {
        if (offer == subprotocol_of(encoding)) return encoding;
      }
    }
  }
  return std::nullopt;
}

// Requests on one connection, until it closes or becomes a WebSocket.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Socket socket, Site& site)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), site_(site) {}

  void read() {
    parser_.emplace().body_limit(max_incoming_bytes);
    allow(handshake_time);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) {
                       error ? self->reject(error) : self->dispatch(self->parser_->release());
                     });
  }

 private:
  void allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (self && !error) boost::beast::close_socket(self->socket_);
    });
  }

  void reject(error_code error) {
    keep_alive_ = false;
    if (error == http::error::body_limit) {
      write(refusal_response(
          {"too_large",
           "A request can have " + std::to_string(max_incoming_bytes) + " bytes at most."}));
    } else if (error.category() == error_code(http::error::bad_method).category() &&
               error != http::error::end_of_stream) {
      write(refusal_response({"malformed", "This is not HTTP/1.1: " + error.message() + "."}));
    }
  }

  void dispatch(HttpRequest request) {
    keep_alive_ = request.keep_alive();
    head_only_ = request.method() == http::verb::head;
    const std::string path(request.target().substr(0, request.target().find('?')));
    if (boost::beast::websocket::is_upgrade(request) && path.starts_with(socket_path)) {
      if (const auto encoding = agreed_encoding(request)) {
        return serve_web_socket(std::move(socket_), request, path.substr(socket_path.size()),
                                *encoding, site_);
      }
      return write(refusal_response(
          {"unknown_subprotocol", "This server speaks gasthaus.v1 and gasthaus.v1.json."}));
    }
    allow(response_time);
    error_code gone;
    site_.answer({.method = head_only_ ? "GET" : std::string(request.method_string()),
                  .path = path,
                  .body = std::move(request.body()),
                  .authorization = std::string(request[http::field::authorization]),
                  .if_none_match = std::string(request[http::field::if_none_match]),
                  .peer = socket_.remote_endpoint(gone).address().to_string()},
                 [self = shared_from_this()](const Response& response) { self->write(response); });
  }

  void write(const Response& response) {
    body_ = response.body;
    message_ = {};
    message_.result(response.status);
    message_.keep_alive(keep_alive_);
    message_.set(http::field::server, "gasthaus");
    message_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) message_.set(name, value);
    if (body_) {
      message_.set(http::field::content_type, response.content_type);
      message_.content_length(body_->size());
      if (!head_only_) message_.body() = {body_->data(), body_->size()};
    }
    http::async_write(socket_, message_, [self = shared_from_this()](error_code error, auto) {
      if (error) return;
      if (self->keep_alive_) return self->read();
      if (self->socket_.shutdown(tcp::socket::shutdown_send, error)) return;
      self->allow(lingering_time);
      self->discard_the_rest();
    });
  }

  void discard_the_rest() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(16384),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->discard_the_rest();
                            });
  }

  Socket socket_;
  asio::steady_timer deadline_;
  Site& site_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  bool keep_alive_ = false;
  bool head_only_ = false;
  std::shared_ptr<const std::string> body_;
  http::response<http::span_body<const char>> message_;
};

}  // namespace

struct Listener::Parts {
  asio::basic_socket_acceptor<tcp, Executor> acceptor;
  Site& site;
  tcp::endpoint endpoint = acceptor.local_endpoint();
  asio::steady_timer pause{acceptor.get_executor()};
};

Listener::Listener(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Listener::~Listener() = default;

Outcome<std::unique_ptr<Listener>> Listener::open(EventLoop& loop, const std::string& host,
                                                  std::uint16_t port, Site& site) {
  try {
    const tcp::endpoint endpoint =
        *tcp::resolver(loop.io()).resolve(host, std::to_string(port)).begin();
    std::unique_ptr<Listener> listener(
        new Listener(std::unique_ptr<Parts>(new Parts{{loop.io(), endpoint}, site})));
    listener->accept_next();
    return listener;
  } catch (const boost::system::system_error& error) {
    return refuse("cannot_listen", "Cannot listen on " + host + ":" + std::to_string(port) + ": " +
                                       error.code().message() +
                                       ". Choose another address with --listen.");
  }
}

void Listener::accept_next() {
  parts_->acceptor.async_accept([this](error_code error, Socket socket) {
    if (!parts_->acceptor.is_open()) return;
    if (error) {
      parts_->pause.expires_after(pause_after_failed_accept);
      return parts_->pause.async_wait([this](error_code) { accept_next(); });
    }
    if (!socket.set_option(tcp::no_delay(true), error)) {
      std::make_shared<HttpConnection>(std::move(socket), parts_->site)->read();
    }
    accept_next();
  });
}

std::uint16_t Listener::port() const { return parts_->endpoint.port(); }

bool Listener::is_loopback() const { return parts_->endpoint.address().is_loopback(); }

bool Listener::is_on_all_addresses() const { return parts_->endpoint.address().is_unspecified(); }

void Listener::close() { parts_->acceptor.close(); }

}  // namespace gasthaus::net
