#pragma once

#include <functional>
#include <string>

namespace gasthaus::live {

// Is told what the server does, for its metrics. Names come from a small fixed set, never from what
// a client wrote.
class Observer {
 public:
  // Stops a clock.
  using Finish = std::move_only_function<void(bool committed)>;

  virtual ~Observer() = default;

  // `kind` is the number of the command's field in v1::ClientFrame, or 0.
  virtual Finish time_command(int kind) = 0;

  // The only one that is called off the loop.
  virtual Finish time_commit() = 0;

  // Rooms that the database has gained, or lost if negative.
  virtual void count_stored_rooms(int change) = 0;

  virtual void count_refusal(const std::string& code) = 0;
  virtual void count_drop(const std::string& reason) = 0;
};

}  // namespace gasthaus::live
