#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "gasthaus/v1/event.pb.h"
#include "room/turn.hpp"

namespace gasthaus::room {

// Picks a room's highlights. It reads only what everybody may see, so they give nothing away.
class Highlighter {
 public:
  // For a room that has been loaded.
  void catch_up(const v1::AdventureView& adventure, const v1::TableState& table);

  // Records those of a turn whose other events are all in.
  void review(Turn& turn);

 private:
  void catch_up(const v1::AdventureView& adventure);
  void read(const v1::AdventureEvent& event);
  void read(const v1::Hero& hero);
  void read(const v1::TableMatch& match);
  void read(const v1::TableView& table, const TurnContext& context);
  void read(const v1::Rolled& roll, const std::string& roller);
  void note(v1::HighlightKind kind, v1::Game game, std::string text);

  std::set<std::string> maps_;
  std::map<std::string, std::uint32_t> levels_;
  std::string enemies_;  // In words. Empty outside a fight.
  bool match_is_on_ = false;
  std::vector<v1::Highlight> found_;
};

}  // namespace gasthaus::room
