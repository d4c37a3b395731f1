#include "net/transport/listener.hpp"

#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

#include <utility>

#include "net/transport/faults.hpp"
#include "net/transport/http_connection.hpp"

namespace gasthaus::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

// Out of descriptors, accepting fails at once, again and again.
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

Address address_of(const asio::ip::address& address) {
  return {(address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4())
                           : address.to_v6())
              .to_bytes()};
}

}  // namespace

struct Listener::Parts {
  asio::basic_socket_acceptor<tcp, Executor> acceptor;
  Service service;
  tcp::endpoint endpoint = acceptor.local_endpoint();
  asio::steady_timer pause{acceptor.get_executor()};
  tcp::endpoint peer;
  Allowance complaints{{.per_second = 1.0 / 60, .burst = 1}};
  const live::Clock& clock;

  void serve(Socket socket, const Address& from) const {
    auto ticket = service.gate.let_in(from);
    if (error_code error; !ticket || socket.set_option(tcp::no_delay(true), error)) return;
    serve_http({std::move(socket), service.certificate}, from, std::move(ticket), service.site);
  }
};

Listener::Listener(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Listener::~Listener() = default;

Outcome<std::unique_ptr<Listener>> Listener::open(EventLoop& loop, const std::string& host,
                                                  std::uint16_t port, const Service& service) {
  try {
    const tcp::endpoint endpoint =
        *tcp::resolver(loop.io()).resolve(host, std::to_string(port)).begin();
    std::unique_ptr<Listener> listener(new Listener(std::make_unique<Parts>(Parts{
        .acceptor = {loop.io(), endpoint}, .service = service, .clock = loop.runtime().clock})));
    listener->accept_next();
    return listener;
  } catch (const boost::system::system_error& error) {
    return refuse("cannot_listen", "Cannot listen on " + host + ":" + std::to_string(port) + ": " +
                                       error.code().message() + ".");
  }
}

void Listener::accept_next() {
  parts_->acceptor.async_accept(parts_->peer, [this](error_code error, Socket socket) {
    if (!parts_->acceptor.is_open()) return;
    if (error) {
      if (parts_->complaints.spend(parts_->clock.now_ms())) {
        spdlog::error("Cannot accept connections: {}.", error.message());
      }
      parts_->pause.expires_after(pause_after_failed_accept);
      return parts_->pause.async_wait([this](error_code) { accept_next(); });
    }
    survives("A new connection",
             [&] { parts_->serve(std::move(socket), address_of(parts_->peer.address())); });
    accept_next();
  });
}

std::uint16_t Listener::port() const { return parts_->endpoint.port(); }

bool Listener::is_loopback() const { return parts_->endpoint.address().is_loopback(); }

bool Listener::is_on_all_addresses() const { return parts_->endpoint.address().is_unspecified(); }

void Listener::close() { parts_->acceptor.close(); }

}  // namespace gasthaus::net
