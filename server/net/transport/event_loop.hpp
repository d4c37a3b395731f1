#pragma once

#include <memory>

#include "live/runtime.hpp"

namespace boost::asio {
class io_context;
}

namespace gasthaus::net {

// The real runtime of rooms: a thread for all sockets and rooms, one for the disk, and a pool.
class EventLoop {
 public:
  // The observer, if any, must outlive it.
  explicit EventLoop(live::Observer* observer = nullptr);
  ~EventLoop();

  const live::Runtime& runtime() const;
  boost::asio::io_context& io();

  // Runs the task on the first SIGINT or SIGTERM. A second one ends the process as usual.
  void on_stop_signal(live::Task task);

  // Runs the task on each SIGHUP.
  void on_hangup(live::Task task);

  // Runs until stop(); a handler that throws is logged, and the rest go on. Then it waits for the
  // workers, and drops all handlers with the connections that they own, so those never outlive what
  // they were serving. It cannot run again.
  void run();
  void stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::net
