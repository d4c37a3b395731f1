#pragma once

#include <memory>
#include <optional>
#include <string>

#include "adventure/game.hpp"
#include "billiards/game.hpp"
#include "gasthaus/v1/frame.pb.h"
#include "room/catalog.hpp"
#include "room/fairness/fair_dice.hpp"

namespace gasthaus::room {

bool is_of_adventure(const stored::v1::Fact& fact);
bool is_of_table(const stored::v1::Fact& fact);

// The catalog's adventure of that id, or else a stand-in that says why there is none.
std::shared_ptr<const adventure::Adventure> adventure_or_stand_in(const Catalog& catalog,
                                                                  const std::string& id);

// A room's adventure and billiard table, and what passes between the two.
class Games {
 public:
  Games(const Catalog& catalog, std::shared_ptr<const adventure::Adventure> adventure,
        const stored::v1::Tables& tables, const FairDice& dice);

  // For loading only: in a turn, the games apply their own facts.
  void replay(const stored::v1::Fact& fact);

  void open(Turn& turn);
  void welcome(Turn& turn);
  void farewell(SeatId seat, Turn& turn);
  Outcome<> act(const v1::AdventureCommand& command, Turn& turn);
  Outcome<> act(const v1::TableCommand& command, Turn& turn);
  Outcome<> choose(v1::Game game, const v1::Choose& answer, Turn& turn);

  // Pays out a hero's stake, if the game against the house is over.
  void settle_wager(Turn& turn);

  struct Errands {
    std::optional<Errand<v1::ClientFrame>> adventure;
    std::optional<Errand<v1::ClientFrame>> table;
  };
  Errands errands(const TurnContext& context) const;

  // What hosts are shown while the server watches an author's files.
  bool is_watched() const { return catalog_.watched; }
  v1::Workshop workshop() const;

  const adventure::Game& adventure() const { return adventure_; }
  const billiards::Game& table() const { return table_; }

 private:
  class Recorder;

  const Catalog& catalog_;
  const FairDice& dice_;
  adventure::Game adventure_;
  billiards::Game table_;
};

}  // namespace gasthaus::room
