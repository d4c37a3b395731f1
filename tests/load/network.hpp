#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

// Thousands of WebSockets to loopback, on the caller's thread.
namespace gasthaus::tests {

using Clock = std::chrono::steady_clock;

// Destroying it closes it, after which its listener hears nothing.
class Socket {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void opened() = 0;
    virtual void received(std::string_view message) = 0;
    virtual void closed() = 0;
  };

  virtual ~Socket() = default;
  virtual void send(std::string message) = 0;
};

// It must outlive its sockets.
class Network {
 public:
  Network();
  ~Network();

  // An empty protocol is none.
  std::unique_ptr<Socket> dial(std::uint16_t port, const std::string& path,
                               const std::string& protocol, Socket::Listener& listener);

  // Blocks, and throws unless the server agrees.
  std::string post(std::uint16_t port, const std::string& path, const std::string& json);

  void run_to(Clock::time_point end);
  void run_for(Clock::duration time) { run_to(Clock::now() + time); }

  // Throws after two minutes. `what` ends the sentence "Gave up on …".
  void run_until(std::string_view what, const std::function<bool()>& is_done);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::tests
