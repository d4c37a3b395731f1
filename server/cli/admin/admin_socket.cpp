#include "cli/admin/admin_socket.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

namespace gasthaus::cli {
namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

constexpr const char* socket_name = "admin.sock";
constexpr std::size_t max_request_bytes = std::size_t{64} << 10;
constexpr std::chrono::seconds pause_after_failed_accept{1};

// An address has room for 107 bytes, so a longer path goes by way of the open folder.
class SocketAddress {
 public:
  explicit SocketAddress(const std::filesystem::path& folder) : path_(folder / socket_name) {
    if (path_.size() < sizeof(sockaddr_un::sun_path)) return;
    folder_ = ::open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder_ < 0) throw boost::system::system_error(errno, boost::system::system_category());
    path_ = fmt::format("/proc/self/fd/{}/{}", folder_, socket_name);
  }
  ~SocketAddress() {
    if (folder_ >= 0) close(folder_);
  }
  SocketAddress(const SocketAddress&) = delete;
  SocketAddress& operator=(const SocketAddress&) = delete;

  Local::endpoint endpoint() const { return path_; }

 private:
  std::string path_;
  int folder_ = -1;
};

struct AdminCall {
  Local::socket socket;
  std::string text;
};

void take_call(const std::shared_ptr<AdminCall>& call, AdminSocket::Handler handler) {
  const auto reply = [call](std::string answer) {
    call->text = std::move(answer) + "\n";
    asio::async_write(call->socket, asio::buffer(call->text), [call](error_code, std::size_t) {});
  };
  asio::async_read_until(
      call->socket, asio::dynamic_buffer(call->text, max_request_bytes), '\n',
      [call, reply, handler = std::move(handler)](error_code error, std::size_t size) {
        if (!error) handler(call->text.substr(0, size), reply);
      });
}

std::unexpected<Refusal> unreachable(const std::filesystem::path& folder, const error_code& error) {
  using boost::system::errc::errc_t;
  const std::string name = std::filesystem::absolute(folder);
  if (error == errc_t::no_such_file_or_directory || error == errc_t::connection_refused) {
    return refuse("no_server", fmt::format("No server is running on {}. Start it, or name its "
                                           "data folder with --data.",
                                           name));
  }
  if (error == errc_t::permission_denied) {
    return refuse("not_allowed", fmt::format("Only the user who owns {} can reach its server. Run "
                                             "this as that user, such as with sudo -u.",
                                             name));
  }
  return refuse("no_answer",
                fmt::format("The server on {} gave no answer: {}.", name, error.message()));
}

}  // namespace

struct AdminSocket::Parts : std::enable_shared_from_this<Parts> {
  Parts(asio::io_context& io, Handler handle)
      : acceptor(io, Local()), pause(io), handler(std::move(handle)) {}

  void accept() {
    acceptor.async_accept([weak = weak_from_this()](error_code error, Local::socket socket) {
      const auto self = weak.lock();
      if (!self) return;
      if (!error) {
        take_call(std::make_shared<AdminCall>(AdminCall{std::move(socket)}), self->handler);
        return self->accept();
      }
      // Most likely the process has no descriptor left.
      self->pause.expires_after(pause_after_failed_accept);
      self->pause.async_wait([weak](error_code) {
        if (const auto still = weak.lock()) still->accept();
      });
    });
  }

  Local::acceptor acceptor;
  asio::steady_timer pause;
  int folder = -1;  // Open, since another server may have its name by the time this one stops.
  Handler handler;
};

AdminSocket::AdminSocket(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

AdminSocket::~AdminSocket() {
  unlinkat(parts_->folder, socket_name, 0);
  close(parts_->folder);
}

Outcome<std::unique_ptr<AdminSocket>> AdminSocket::open(asio::io_context& io,
                                                        const std::filesystem::path& folder,
                                                        Handler handler) {
  const std::filesystem::path file = folder / socket_name;
  try {
    auto parts = std::make_shared<Parts>(io, std::move(handler));
    unlink(file.c_str());
    parts->acceptor.bind(SocketAddress(folder).endpoint());
    // Nobody can connect before listen().
    if (chmod(file.c_str(), S_IRUSR | S_IWUSR) != 0) {
      throw boost::system::system_error(errno, boost::system::system_category());
    }
    parts->acceptor.listen();
    parts->accept();
    parts->folder = ::open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    return std::unique_ptr<AdminSocket>(new AdminSocket(std::move(parts)));
  } catch (const boost::system::system_error& error) {
    return refuse("no_admin_socket",
                  fmt::format("{} cannot be made: {}.", file.string(), error.code().message()));
  }
}

Outcome<std::string> ask_admin_socket(const std::filesystem::path& folder,
                                      const std::string& request) {
  try {
    asio::io_context io;
    Local::socket socket(io);
    socket.connect(SocketAddress(folder).endpoint());
    asio::write(socket, asio::buffer(request + "\n"));
    std::string answer;
    asio::read_until(socket, asio::dynamic_buffer(answer), '\n');
    return answer;
  } catch (const boost::system::system_error& error) {
    return unreachable(folder, error.code());
  }
}

}  // namespace gasthaus::cli
