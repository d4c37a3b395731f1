#pragma once

#include <optional>
#include <vector>

#include "adventure/state/fact.hpp"
#include "gasthaus/stored/v1/adventure.pb.h"

// The game as the store keeps it. Reading what was written gives the same again.
namespace gasthaus::adventure {

namespace rows = stored::v1;

rows::AdventureTables to_tables(const State& state);
rows::AdventureTables to_tables(const World& world);
State read_state(const rows::AdventureTables& tables);
World read_world(const rows::AdventureTables& tables);

// Single parts, for the secrets that replace them.
void write(const Scene& scene, rows::AdventureTables& tables);
void write(const Fight& fight, rows::AdventureTables& tables);
std::optional<Scene> read_scene(const rows::AdventureTables& tables);
std::optional<Fight> read_fight(const rows::AdventureTables& tables);

rows::PlaceRow to_row(const Place& place);
rows::ChangedTileRow to_row(const TileChanged& change);
rows::DepositRow to_row(const FieldKey& bank, const Deposit& deposit);
rows::StockRow to_row(const StockChanged& change);
rows::PlayerRow to_row(const PlayerChanged& change);
rows::SavePointRow to_row(const Saved& saved);
rows::WagerRow to_row(const Wager& wager);

Place from_row(const rows::PlaceRow& row);
TileChanged from_row(const rows::ChangedTileRow& row);
Deposit from_row(const rows::DepositRow& row);
StockChanged from_row(const rows::StockRow& row);
PlayerChanged from_row(const rows::PlayerRow& row);
Saved from_row(const rows::SavePointRow& row);
Wager from_row(const rows::WagerRow& row);

}  // namespace gasthaus::adventure
