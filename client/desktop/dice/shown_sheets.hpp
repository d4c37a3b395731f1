#pragma once

#include <chrono>
#include <cstdint>
#include <map>

#include "connection/connection.hpp"

namespace gasthaus::desktop {

// The sheets that are on the screen, with their texts and checks filled in.
class ShownSheets {
 public:
  // Call it after each poll.
  void take(const connection::RoomView& view, const connection::News& news);

  // Null if there is none, and good until take(). One that is outdated is asked for.
  const v1::Sheet* of(std::uint32_t character, connection::Connection& connection);

 private:
  std::map<std::uint32_t, v1::Sheet> sheets_;
  std::uint64_t seq_ = 0;
  std::map<std::uint32_t, std::chrono::steady_clock::time_point> asked_;
};

}  // namespace gasthaus::desktop
