#pragma once

#include "adventure/game.hpp"
#include "billiards/game.hpp"

namespace gasthaus::games {

// Lets a hero of the adventure stake gold on a game at the room's billiard table.
class BilliardWager final : public adventure::StakedMatch {
 public:
  explicit BilliardWager(billiards::BilliardsGame& table) : table_(table) {}

  Outcome<> begin(room::Turn& turn) override { return table_.begin_wager(turn); }
  bool is_on() const override { return table_.wager() == billiards::Wager::playing; }
  bool is_won() const override { return table_.wager() == billiards::Wager::won; }

 private:
  billiards::BilliardsGame& table_;
};

}  // namespace gasthaus::games
