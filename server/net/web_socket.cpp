#include "net/web_socket.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <list>
#include <utility>

#include "net/limits.hpp"

namespace gasthaus::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using boost::system::error_code;

// An idle connection keeps no more of a read buffer than this.
constexpr std::size_t kept_buffer_bytes = 2048;

// Each pending operation owns it. The read loop ends last, whatever closes the socket.
class WebSocket final : public room::Line, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Socket socket, room::Encoding encoding)
      : stream_(std::move(socket)), heartbeat_(stream_.get_executor()), encoding_(encoding) {}

  void start(const HttpRequest& upgrade, std::string room, Site& site) {
    constexpr auto protocol_header = beast::http::field::sec_websocket_protocol;
    const char* protocol = upgrade.count(protocol_header) > 0 ? subprotocol_of(encoding_) : nullptr;
    stream_.set_option(websocket::stream_base::decorator([protocol](auto& response) {
      response.set(beast::http::field::server, "gasthaus");
      if (protocol != nullptr) response.set(protocol_header, protocol);
    }));
    stream_.binary(encoding_ == room::Encoding::binary);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_incoming_bytes);
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { heard_ = true; });
    await_heartbeat();
    stream_.async_accept(upgrade, [self = shared_from_this(), room = std::move(room),
                                   &site](error_code error) mutable {
      if (error) return self->end();
      self->correspondent_ = site.connect(std::move(room), *self);
      self->read();
    });
  }

  room::Encoding encoding() const override { return encoding_; }

  void send(room::Frame frame) override {
    if (queued_bytes_ > max_queued_bytes) return drop();
    const std::size_t bytes = frame->size();
    enqueue({std::move(frame), bytes});
  }

  void send_opening(room::Frame frame) override { enqueue({std::move(frame), 0}); }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) write_next();
  }

 private:
  struct Queued {
    room::Frame frame;
    std::size_t counted_bytes;
  };

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t) {
      if (error) return self->end();
      self->take_message();
      self->read();
    });
  }

  void take_message() {
    heard_ = true;
    correspondent_->receive({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    buffer_.clear();
    if (buffer_.capacity() > kept_buffer_bytes) buffer_.shrink_to_fit();
  }

  void enqueue(Queued queued) {
    if (closing_) return;
    queued_bytes_ += queued.counted_bytes;
    queue_.push_back(std::move(queued));
    if (queue_.size() == 1) write_next();
  }

  void write_next() {
    if (queue_.empty()) {
      if (!closing_) return;
      return stream_.async_close(websocket::close_code::normal,
                                 [self = shared_from_this()](error_code) { self->drop(); });
    }
    stream_.async_write(boost::asio::buffer(*queue_.front().frame),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return self->drop();
                          self->queued_bytes_ -= self->queue_.front().counted_bytes;
                          self->queue_.pop_front();
                          self->write_next();
                        });
  }

  void await_heartbeat() {
    heartbeat_.expires_after(heartbeat);
    heartbeat_.async_wait([self = shared_from_this()](error_code error) {
      if (!error && self->stream_.next_layer().is_open()) self->beat();
    });
  }

  void beat() {
    // One who is being hung up on cannot put that off by talking.
    if (std::exchange(heard_, false) && !closing_) {
      suspect_ = false;
    } else if (std::exchange(suspect_, true)) {
      return drop();
    } else if (!closing_ && !std::exchange(pinging_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    }
    await_heartbeat();
  }

  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

  void end() {
    drop();
    heartbeat_.cancel();
    correspondent_.reset();
  }

  websocket::stream<Socket, false> stream_;
  boost::asio::steady_timer::rebind_executor<Executor>::other heartbeat_;
  room::Encoding encoding_;
  beast::flat_buffer buffer_;
  std::list<Queued> queue_;  // The first is being written. A deque would allocate while empty.
  std::size_t queued_bytes_ = 0;
  bool closing_ = false;
  bool heard_ = true;
  bool suspect_ = false;
  bool pinging_ = false;
  std::unique_ptr<Correspondent> correspondent_;
};

}  // namespace

void serve_web_socket(Socket socket, const HttpRequest& upgrade, std::string room,
                      room::Encoding encoding, Site& site) {
  std::make_shared<WebSocket>(std::move(socket), encoding)->start(upgrade, std::move(room), site);
}

}  // namespace gasthaus::net
