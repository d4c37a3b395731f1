#pragma once

#include "room/game.hpp"

namespace gasthaus::billiards {

// Picks the table's highlights from its events: breaks, shots that pot several balls, and matches.
class TableHighlighter {
 public:
  // For a room that has been loaded.
  void catch_up(const v1::TableMatch& match);

  void read(const v1::TableEvent& event, const TurnContext& context, room::Highlights& found);

 private:
  void read(const v1::TableMatch& match, room::Highlights& found);

  bool match_is_on_ = false;
};

}  // namespace gasthaus::billiards
