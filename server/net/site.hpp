#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "room/live/line.hpp"

// What the listener serves, with nothing of Beast in it.
namespace gasthaus::net {

struct Request {
  std::string method;  // HEAD comes as GET.
  std::string path;    // Without the query, and not decoded.
  std::string body;
  std::string authorization;
  std::string if_none_match;
  std::string peer;  // The client's address.
};

struct Response {
  unsigned status = 200;
  std::string content_type;
  std::shared_ptr<const std::string> body;  // May be null.
  std::vector<std::pair<std::string, std::string>> headers;
};

using Respond = std::move_only_function<void(Response)>;

// Takes the messages of one WebSocket. It is destroyed when that has closed.
class Correspondent {
 public:
  virtual ~Correspondent() = default;
  virtual void receive(std::string_view message) = 0;
};

class Site {
 public:
  virtual ~Site() = default;

  // Calls `respond` once, now or later.
  virtual void answer(Request request, Respond respond) = 0;

  // For /ws/ROOM. The line outlives the correspondent.
  virtual std::unique_ptr<Correspondent> connect(std::string room, room::Line& line) = 0;
};

}  // namespace gasthaus::net
