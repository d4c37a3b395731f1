#pragma once

#include <array>
#include <memory>
#include <string>

namespace gasthaus::live {

enum class Encoding { binary, json };

// Encoded once, and shared by all who get the same.
using Frame = std::shared_ptr<const std::string>;

// One message, in parts that follow each other. Any may be null.
using FrameParts = std::array<Frame, 3>;

// The way to one client. No call blocks, or calls back into a room.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual Encoding encoding() const = 0;

  // A client for which too much is waiting is dropped.
  virtual void send(Frame frame) = 0;

  // For a snapshot or the missed events: they come once, and are not held against the client.
  virtual void send_opening(FrameParts parts) = 0;

  // After what is waiting has been sent.
  virtual void close() = 0;
};

}  // namespace gasthaus::live
