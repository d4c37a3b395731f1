#pragma once

#include <set>
#include <variant>
#include <vector>

#include "prover/moves/cell_index.hpp"
#include "prover/moves/party_move.hpp"
#include "prover/moves/variables.hpp"

// What running the rules has shown of a move.
namespace gasthaus::adventure::prover {

// Counts the prompts that can be open and can be left.
using SceneId = int;
inline constexpr SceneId no_scene = -1;

struct Position {
  CellId cell = no_cell;
  SceneId scene = no_scene;

  auto operator<=>(const Position&) const = default;
};

struct Range {
  VariableId variable = 0;
  int low = 0;
  int high = 0;

  auto operator<=>(const Range&) const = default;
};

struct VariableChange {
  VariableId variable = 0;
  int amount = 0;
  bool adds = false;  // Otherwise the amount is the new value.

  auto operator<=>(const VariableChange&) const = default;
};

struct Result {
  // In place of a cell, so that one result serves all cells of a kind.
  static constexpr CellId stays = -2;  // On the cell that it stepped onto, or talked from.
  static constexpr CellId flees = -3;  // To the cell that it stepped from.

  Position position{stays};
  std::vector<VariableChange> changes;

  auto operator<=>(const Result&) const = default;
};

// What an author wrote for the party to come upon.
using Feature = std::variant<const Field*, const Topic*>;

// One way in which a move can go.
struct Path {
  std::vector<Range> needs;
  Result result;
  PartyMove move;
  bool sure = true;  // Otherwise it takes heroes who are hurt, poor, or stronger than at first.
  std::set<Feature> features;
  // If the party is beaten: the variable that says where it wakes.
  std::optional<VariableId> wakes_by;

  auto operator<=>(const Path&) const = default;
};

using PathSet = std::set<Path>;
using PathSetId = int;

}  // namespace gasthaus::adventure::prover
