#include "net/transport/stream.hpp"

#include <boost/asio/post.hpp>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <tuple>

namespace gasthaus::net {

namespace asio = boost::asio;
using boost::system::error_code;

void Stream::Free::operator()(SSL* tls) const { SSL_free(tls); }

Stream::Stream(Socket socket, const Certificate* certificate) : socket_(std::move(socket)) {
  if (certificate == nullptr) return;
  socket_.native_non_blocking(true);
  tls_.reset(SSL_new(certificate->context()));
  if (!tls_ || SSL_set_fd(tls_.get(), socket_.native_handle()) != 1) throw std::bad_alloc();
  SSL_set_accept_state(tls_.get());
}

void Stream::close() {
  error_code ignored;
  std::ignore = socket_.close(ignored);
}

void Stream::end_tls() {
  if (tls_ && socket_.is_open()) SSL_shutdown(tls_.get());
}

Stream::Progress Stream::progress() {
  Progress now{.writes = writes_};
  ioctl(socket_.native_handle(), TIOCOUTQ, &now.in_kernel_bytes);
  return now;
}

void Stream::read_tls(asio::mutable_buffer space, Done done) {
  if (space.size() == 0) return finish(std::move(done), {}, 0);
  const int most = static_cast<int>(std::min(space.size(), record_bytes));
  persist([space, most](SSL* tls) { return SSL_read(tls, space.data(), most); }, std::move(done));
}

void Stream::write_tls(std::string record, Done done) {
  if (record.empty()) return finish(std::move(done), {}, 0);
  Attempt attempt = [record = std::move(record)](SSL* tls) {
    return SSL_write(tls, record.data(), static_cast<int>(record.size()));
  };
  persist(std::move(attempt), std::move(done));
}

// Makes the attempt again each time that the socket is ready for what OpenSSL lacked.
void Stream::persist(Attempt attempt, Done done) {
  // OpenSSL still has the descriptor's number, which may be another client's by now.
  if (!socket_.is_open()) return finish(std::move(done), asio::error::operation_aborted, 0);
  ERR_clear_error();
  const int bytes = attempt(tls_.get());
  if (bytes > 0) return finish(std::move(done), {}, bytes);

  const int why = SSL_get_error(tls_.get(), bytes);
  if (why == SSL_ERROR_WANT_READ || why == SSL_ERROR_WANT_WRITE) {
    return socket_.async_wait(
        why == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write,
        [this, attempt = std::move(attempt), done = std::move(done)](error_code error) mutable {
          if (error) return done(error, 0);
          persist(std::move(attempt), std::move(done));
        });
  }
  if (why == SSL_ERROR_ZERO_RETURN) return finish(std::move(done), asio::error::eof, 0);
  if (why == SSL_ERROR_SSL && ERR_GET_REASON(ERR_peek_error()) == SSL_R_HTTP_REQUEST) {
    tls_.reset();
    return finish(std::move(done), asio::error::operation_not_supported, 0);
  }
  close();
  finish(std::move(done), asio::error::connection_aborted, 0);
}

void Stream::finish(Done done, error_code error, std::size_t bytes) {
  asio::post(get_executor(),
             [done = std::move(done), error, bytes]() mutable { done(error, bytes); });
}

}  // namespace gasthaus::net
