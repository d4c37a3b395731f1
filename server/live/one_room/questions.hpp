#pragma once

#include <map>
#include <memory>
#include <optional>

#include "live/one_room/broadcaster.hpp"

namespace gasthaus::live {

// Has a room's games answer questions that take no turn, such as those about odds and sheets.
class Questions {
 public:
  Questions(RoomCore& core, Broadcaster& broadcaster) : core_(core), broadcaster_(broadcaster) {}

  void answer(const std::shared_ptr<Guest>& guest, const room::Game& game,
              const v1::ClientFrame& question);

  // A seat has one question on the pool at a time, and only its newest waits.
  void answer_on_pool(const std::shared_ptr<Guest>& guest, const room::Game& game,
                      const v1::ClientFrame& question);

 private:
  struct Waiting {
    std::shared_ptr<Guest> guest;
    const room::Game* game;
    v1::ClientFrame question;
  };

  RoomCore& core_;
  Broadcaster& broadcaster_;
  // Has each seat with a question on the pool.
  std::map<SeatId, std::optional<Waiting>> next_;
};

}  // namespace gasthaus::live
