#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "net/transport/certificate.hpp"

struct ssl_st;

namespace gasthaus::net {

// A concrete executor spares every operation a virtual call and an allocation.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// A socket, with or without TLS. One type serves both, so that Beast is compiled once, and a plain
// socket pays only for a branch. OpenSSL works on the descriptor itself: Asio's TLS stream would
// keep four buffers of 17 KiB for each idle client.
//
// A handler must own the stream, and the stream may move only while no operation is under way.
class Stream {
 public:
  using executor_type = Executor;

  // Without a certificate it is plain. Otherwise the first read shakes hands, and fails as
  // `operation_not_supported` if the client speaks plain HTTP; the stream is then plain too.
  Stream(Socket socket, const Certificate* certificate);

  Executor get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }
  void close();

  // Tells the client, if that can be done at once, that TLS ends here.
  void end_tls();

  // Tells whether the client has taken anything between two readings.
  struct Progress {
    std::uint32_t writes = 0;
    int in_kernel_bytes = 0;
    bool operator==(const Progress&) const = default;
  };
  Progress progress();

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    boost::asio::mutable_buffer space;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto at = boost::asio::buffer_sequence_begin(buffers); at != end && space.size() == 0;) {
      space = *at++;
    }
    read_tls(space, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    ++writes_;
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    // A header and its payload make one record.
    auto record =
        boost::beast::buffers_to_string(boost::beast::buffers_prefix(record_bytes, buffers));
    write_tls(std::move(record), std::forward<Handler>(handler));
  }

 private:
  using Done = std::move_only_function<void(boost::system::error_code, std::size_t)>;
  using Attempt = std::move_only_function<int(ssl_st*)>;
  struct Free {
    void operator()(ssl_st* tls) const;
  };
  static constexpr std::size_t record_bytes = 16384;

  void read_tls(boost::asio::mutable_buffer space, Done done);
  void write_tls(std::string record, Done done);
  void persist(Attempt attempt, Done done);
  void finish(Done done, boost::system::error_code error, std::size_t bytes);

  Socket socket_;
  std::unique_ptr<ssl_st, Free> tls_;
  std::uint32_t writes_ = 0;
};

// Beast finds this by its name.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
  stream.end_tls();
  boost::beast::websocket::async_teardown(role, stream.next_layer(),
                                          std::forward<Handler>(handler));
}

}  // namespace gasthaus::net
