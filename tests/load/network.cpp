#include "tests/load/network.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <list>
#include <stdexcept>
#include <utility>

namespace gasthaus::tests {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;
using Tcp = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

asio::ip::tcp::endpoint loopback(std::uint16_t port) {
  return {asio::ip::address_v4::loopback(), port};
}

// Its pending operations own it.
struct Call : std::enable_shared_from_this<Call> {
  Call(asio::io_context& io, Socket::Listener& to_tell) : stream(io), listener(&to_tell) {}

  void shake_hands(std::uint16_t port, const std::string& path) {
    stream.next_layer().set_option(asio::ip::tcp::no_delay(true));
    stream.async_handshake("127.0.0.1:" + std::to_string(port), path,
                           [self = shared_from_this()](error_code error) {
                             if (error || self->listener == nullptr) return self->end();
                             self->listener->opened();
                             self->read();
                           });
  }

  void read() {
    stream.async_read(buffer, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error || self->listener == nullptr) return self->end();
      self->listener->received({static_cast<const char*>(self->buffer.data().data()), size});
      self->buffer.clear();
      self->read();
    });
  }

  void write() {
    stream.async_write(asio::buffer(outgoing.front()),
                       [self = shared_from_this()](error_code error, std::size_t) {
                         self->outgoing.pop_front();
                         if (!error && !self->outgoing.empty()) self->write();
                       });
  }

  void end() {
    beast::close_socket(stream.next_layer());
    if (listener != nullptr) std::exchange(listener, nullptr)->closed();
  }

  beast::websocket::stream<Tcp, false> stream;
  beast::flat_buffer buffer;
  std::list<std::string> outgoing;
  Socket::Listener* listener;
};

class Handset final : public Socket {
 public:
  explicit Handset(std::shared_ptr<Call> call) : call_(std::move(call)) {}

  ~Handset() override {
    call_->listener = nullptr;
    call_->end();
  }

  void send(std::string message) override {
    call_->outgoing.push_back(std::move(message));
    if (call_->outgoing.size() == 1) call_->write();
  }

 private:
  std::shared_ptr<Call> call_;
};

}  // namespace

struct Network::Parts {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> running{io.get_executor()};
  Tcp poster{io};
  std::uint16_t poster_port = 0;
};

Network::Network() : parts_(std::make_unique<Parts>()) {}

Network::~Network() = default;

std::unique_ptr<Socket> Network::dial(std::uint16_t port, const std::string& path,
                                      const std::string& protocol, Socket::Listener& listener) {
  auto call = std::make_shared<Call>(parts_->io, listener);
  call->stream.binary(true);
  call->stream.secure_prng(false);
  call->stream.read_message_max(0);
  call->stream.set_option(beast::websocket::stream_base::decorator([protocol](auto& request) {
    if (!protocol.empty()) request.set(http::field::sec_websocket_protocol, protocol);
  }));
  call->stream.next_layer().async_connect(loopback(port), [call, port, path](error_code error) {
    error || call->listener == nullptr ? call->end() : call->shake_hands(port, path);
  });
  return std::make_unique<Handset>(std::move(call));
}

std::string Network::post(std::uint16_t port, const std::string& path, const std::string& json) {
  http::request<http::string_body> request(http::verb::post, path, 11, json);
  request.set(http::field::host, "127.0.0.1");
  request.set(http::field::content_type, "application/json");
  request.prepare_payload();
  Tcp& socket = parts_->poster;
  http::response<http::string_body> response;
  const auto exchange = [&] {
    error_code error;
    beast::flat_buffer buffer;
    http::write(socket, request, error);
    if (!error) http::read(socket, buffer, response, error);
    return !error;
  };
  // A connection each would use up the ports.
  if (std::exchange(parts_->poster_port, port) != port || !exchange()) {
    beast::close_socket(socket);
    socket.connect(loopback(port));
    if (!exchange()) throw std::runtime_error("POST " + path + " got no answer.");
  }
  if (response.result_int() >= 300) throw std::runtime_error(path + ": " + response.body());
  return std::move(response.body());
}

void Network::run_to(Clock::time_point end) {
  bool due = false;
  asio::steady_timer timer(parts_->io, end);
  timer.async_wait([&due](error_code) { due = true; });
  while (!due) parts_->io.run_one();
}

void Network::run_until(std::string_view what, const std::function<bool()>& is_done) {
  const auto deadline = Clock::now() + std::chrono::minutes(2);
  while (!is_done()) {
    if (Clock::now() > deadline) throw std::runtime_error("Gave up on " + std::string(what) + ".");
    parts_->io.run_one_for(std::chrono::milliseconds(20));
    parts_->io.poll();
  }
}

}  // namespace gasthaus::tests
