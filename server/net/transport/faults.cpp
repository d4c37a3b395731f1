#include "net/transport/faults.hpp"

#include <spdlog/spdlog.h>

#include <exception>

namespace gasthaus::net {

void log_fault(std::string_view what) {
  try {
    if (const auto fault = std::current_exception()) std::rethrow_exception(fault);
    spdlog::error("{} failed.", what);
  } catch (const std::exception& error) {
    spdlog::error("{} failed: {}", what, error.what());
  } catch (...) {
    spdlog::error("{} failed with an unknown exception.", what);
  }
}

}  // namespace gasthaus::net
