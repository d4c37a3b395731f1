#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "base/turn_context.hpp"
#include "billiards/wager.hpp"
#include "gasthaus/stored/v1/table.pb.h"
#include "gasthaus/v1/prompt.pb.h"
#include "gasthaus/v1/table.pb.h"

namespace gasthaus::billiards {

// Takes down what happens in one turn.
class Recorder {
 public:
  virtual ~Recorder() = default;
  virtual void record(v1::TableEvent event) = 0;
  virtual void record(stored::v1::TableSecret secret) = 0;

  // 32 bytes that belong to this turn, and tell nothing of the room's dice.
  virtual std::string scatter_seed() = 0;
};

// One room's billiard table. Whatever takes a Recorder either refuses, having recorded and changed
// nothing, or applies each fact as it records it.
class Game {
 public:
  // `tables` are empty in a new room. Follow with apply() for all later facts, then with open().
  explicit Game(const stored::v1::BilliardsTables& tables);
  ~Game();

  // For loading. Runs no rule.
  void apply(const v1::TableEvent& event);
  void apply(const stored::v1::TableSecret& secret);

  // Sets up a new table. Records nothing for one that has been set up.
  void open(const TurnContext& context, Recorder& recorder);

  Outcome<> act(const v1::TableCommand& command, const TurnContext& context, Recorder& recorder);

  // The room has checked the answer against prompts().
  Outcome<> choose(const v1::Choose& answer, const TurnContext& context, Recorder& recorder);

  // Begins a game of 9-ball between the actor and the house, in which nothing is taken back.
  // Refused as `game_on` or `balls_rolling`. A game that is conceded or called off is lost.
  Outcome<> begin_wager(const TurnContext& context, Recorder& recorder);
  Wager wager() const;

  v1::TableView view() const;

  // Derived from the state: the room tells clients what differs after each turn. Ids begin with
  // "table/".
  std::vector<v1::Prompt> prompts(std::span<const Seat> seats) const;

  std::optional<Errand<v1::TableCommand>> errand(const TurnContext& context) const;

  stored::v1::BilliardsTables tables() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gasthaus::billiards
