#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "live/lobby.hpp"
#include "tests/load/network.hpp"

namespace gasthaus::tests {

// A child process that listens on loopback and prints where. It does not outlive this object or
// this process.
class Server {
 public:
  // Returns once it has printed its address.
  explicit Server(const std::vector<std::string>& command);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Waits for its end.
  void signal(int number);

  std::uint16_t port() const { return port_; }
  double cpu_seconds() const;  // Of all its threads, in the kernel too.
  std::size_t resident_bytes() const;

 private:
  pid_t pid_ = 0;
  int output_ = -1;
  std::uint16_t port_ = 0;
};

// `gasthaus serve` with all its defaults, but for the limits on one address and on one seat.
std::vector<std::string> serve_command(const std::filesystem::path& data);

live::NewRoom open_room(Network& network, const Server& server);

}  // namespace gasthaus::tests
