#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "base/refusal.hpp"
#include "net/access/gate.hpp"
#include "net/site.hpp"
#include "net/transport/certificate.hpp"
#include "net/transport/event_loop.hpp"

namespace gasthaus::net {

// Accepts connections, and speaks HTTP/1.1 and WebSocket on them.
class Listener {
 public:
  // All three must last as long as the loop runs.
  struct Service {
    Site& site;
    Gate& gate;
    const Certificate* certificate = nullptr;  // Null for plain HTTP.
  };

  // Port 0 takes a free one.
  static Outcome<std::unique_ptr<Listener>> open(EventLoop& loop, const std::string& host,
                                                 std::uint16_t port, const Service& service);
  ~Listener();

  std::uint16_t port() const;
  bool is_loopback() const;
  bool is_on_all_addresses() const;

  // Takes no more connections. Those that are open go on.
  void close();

 private:
  struct Parts;
  explicit Listener(std::unique_ptr<Parts> parts);
  void accept_next();

  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::net
