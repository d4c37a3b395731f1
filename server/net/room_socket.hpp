#pragma once

#include <memory>
#include <string>

#include "net/allowance.hpp"
#include "net/site.hpp"
#include "room/live/lobby.hpp"

namespace gasthaus::net {

// Decodes one WebSocket's messages, checks their rate, and hands them to the lobby.
class RoomSocket final : public Correspondent {
 public:
  RoomSocket(room::Lobby& lobby, room::Clock& clock, std::string room, room::Line& line);
  ~RoomSocket() override;

  void receive(std::string_view message) override;

 private:
  room::Lobby& lobby_;
  room::Clock& clock_;
  room::Encoding encoding_;
  std::shared_ptr<room::Guest> guest_;
  Allowance allowance_{frames_per_connection};
  std::unique_ptr<room::Alarm> hello_deadline_;
};

}  // namespace gasthaus::net
