#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "base/refusal.hpp"

namespace boost::asio {
class io_context;
}

// The way from `gasthaus admin` to a running server: a Unix socket in the data folder, which only
// the server's user and root can use. A connection carries one line of request, and one answer.
namespace gasthaus::cli {

class AdminSocket {
 public:
  using Reply = std::move_only_function<void(std::string answer)>;
  using Handler = std::function<void(const std::string& request, Reply reply)>;

  // The caller holds the folder's lock, so a socket that is there already is a dead server's.
  static Outcome<std::unique_ptr<AdminSocket>> open(boost::asio::io_context& io,
                                                    const std::filesystem::path& folder,
                                                    Handler handler);
  ~AdminSocket();

 private:
  struct Parts;
  explicit AdminSocket(std::shared_ptr<Parts> parts);

  std::shared_ptr<Parts> parts_;
};

// Waits for the answer.
Outcome<std::string> ask_admin_socket(const std::filesystem::path& folder,
                                      const std::string& request);

}  // namespace gasthaus::cli
