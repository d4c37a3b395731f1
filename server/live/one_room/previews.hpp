#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "live/one_room/broadcaster.hpp"

namespace gasthaus::live {

// Answers a room's questions about odds and sheets. They take no turn.
class Previews {
 public:
  Previews(RoomCore& core, Broadcaster& broadcaster) : core_(core), broadcaster_(broadcaster) {}

  void preview(const std::shared_ptr<Guest>& guest, const v1::Preview& question);
  void send_sheet(const std::shared_ptr<Guest>& guest, std::uint32_t character);

 private:
  RoomCore& core_;
  Broadcaster& broadcaster_;
  // Has each seat whose odds are being worked out.
  std::map<SeatId, std::optional<std::pair<std::shared_ptr<Guest>, v1::Preview>>> next_previews_;
};

}  // namespace gasthaus::live
