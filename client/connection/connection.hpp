#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "connection/link.hpp"
#include "gasthaus/v1/frame.pb.h"

namespace gasthaus::connection {

enum class Status {
  connecting,    // For the first time.
  connected,     // And up to date.
  reconnecting,  // The view is the last one seen, and commands wait.
  refused,       // For good. See RoomView::refusal.
};

// All that a client knows of its room.
struct RoomView {
  Status status = Status::connecting;
  v1::Error refusal;
  v1::Role role = v1::ROLE_UNSPECIFIED;
  std::uint32_t seat = 0;
  std::string seat_token;
  std::uint64_t seq = 0;
  v1::Snapshot snapshot;
  v1::Presence presence;
  std::int64_t clock_lead_ms = 0;  // The server's Unix time less this machine's.
};

// A file from the server, or the reason why there is none.
struct Download {
  std::string path;
  std::optional<std::string> bytes;
  std::string failure;
};

// What one poll() brought. The view already reflects it.
struct News {
  bool new_snapshot = false;
  std::vector<v1::Event> live_events;  // Not those caught up on, which want no animation.
  std::vector<v1::Ack> acks;
  std::vector<v1::Aim> aims;
  std::vector<v1::Error> errors;
  std::vector<Download> downloads;
};

// A place in a room. It connects, and after any loss reconnects, resumes and sends unanswered
// commands again. Call it from one thread; the sockets run on a thread of their own.
class Connection {
 public:
  struct Options {
    Link link;
    std::string name;
    std::string seat_token;      // From an earlier visit, tried before the link's token.
    std::function<void()> wake;  // Called on the sockets' thread when poll() has work.
  };

  explicit Connection(Options options);
  ~Connection();

  // Gives the command its id, which is returned. Returns 0, and sends nothing, before the first
  // welcome.
  std::uint64_t send(v1::ClientFrame command);

  // For a frame that is no command. Dropped unless connected.
  void send_transient(const v1::ClientFrame& frame);

  // Asks for a file such as a sprite's image. It arrives in News::downloads.
  void download(std::string path);

  // Takes in what has arrived. Never blocks.
  News poll();

  const RoomView& view() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::connection
