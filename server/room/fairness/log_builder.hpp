#pragma once

#include <vector>

#include "gasthaus/stored/v1/history.pb.h"
#include "gasthaus/v1/dice_log.pb.h"
#include "room/viewer.hpp"

namespace gasthaus::room {

// Picks the dice log, as one viewer may see it, out of a room's history.
class LogBuilder {
 public:
  LogBuilder(const std::string& room, const Viewer& viewer);

  // Each turn from the first, in order.
  void add(const stored::v1::Turn& turn);
  v1::DiceLog finish();

  // Of the entries so far, encoded.
  std::size_t bytes() const { return bytes_; }

 private:
  v1::LogEntry& add_entry(const v1::LogMark& mark, SeatId seat);
  void add_event(const v1::Event& event);
  void add_hidden(const stored::v1::HiddenRoll& hidden);

  Viewer viewer_;
  v1::DiceLog log_;
  std::size_t bytes_ = 0;
  std::vector<int> to_close_;  // Seals that the viewer may not open, unless a reveal follows.
  int announced_ = 0;          // How many entries clients know of.
};

}  // namespace gasthaus::room
