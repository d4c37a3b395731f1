#pragma once

#include <chrono>
#include <cstddef>

// docs/protocol.md lists these for users.
namespace gasthaus::net {

// What an operator can set. docs/configuration.md explains them.
struct Limits {
  std::size_t message_bytes = std::size_t{256} << 10;
  std::size_t commands_per_second = 100;
  std::size_t command_burst = 2000;
  std::size_t connections = 100'000;
  std::size_t connections_per_address = 20'000;
  std::size_t rooms_per_hour = 360;
  std::size_t room_burst = 200;
  std::size_t queued_bytes = std::size_t{8} << 20;
  std::chrono::seconds handshake_time{15};
  std::chrono::seconds heartbeat{10};
};

// Of a WebSocket message from a client, and of a request's body.
inline constexpr std::size_t max_incoming_bytes = std::size_t{256} << 10;

// Waiting for one client, not counting its snapshot or missed events.
inline constexpr std::size_t max_queued_bytes = std::size_t{8} << 20;

// To send a request, or to say hello on a new WebSocket.
inline constexpr std::chrono::seconds handshake_time{15};
inline constexpr std::chrono::seconds response_time{120};

// A client that has been silent for one heartbeat is pinged, and dropped after the next.
inline constexpr std::chrono::seconds heartbeat{10};

// Odds and ruleset checks over HTTP, under way at once.
inline constexpr std::size_t max_slow_requests = 32;

struct Rate {
  double per_second;
  double burst;
};

inline constexpr Rate frames_per_connection{100, 2000};
inline constexpr Rate new_rooms_per_address{0.1, 200};

}  // namespace gasthaus::net
