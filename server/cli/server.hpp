#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "base/refusal.hpp"

namespace gasthaus::cli {

struct ServerOptions {
  std::filesystem::path data = "gasthaus-data";
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::optional<std::string> shard;
  std::optional<std::filesystem::path> adventures;
  bool no_room = false;
};

// Puts a server together, and runs it until SIGINT or SIGTERM. Links go to standard output, and the
// log, which never has a token in it, to standard error.
Outcome<> run_server(const ServerOptions& options);

}  // namespace gasthaus::cli
