#include "adventure/wire/messages.hpp"
#include "adventure/wire/rows.hpp"

namespace gasthaus::adventure {
namespace {

template <class Row>
Place read_place(const Row& row) {
  return {row.map(), {row.x(), row.y()}};
}

Hero read_hero(const rows::HeroRow& row, const rows::AdventureTables& tables) {
  Hero hero{.name = row.name(),
            .seat = row.seat(),
            .gold = row.gold(),
            .experience = row.experience(),
            .level = row.level(),
            .exhaustion = row.exhaustion(),
            .exhaustion_limit = row.exhaustion_limit(),
            .injury = row.injury(),
            .injury_limit = row.injury_limit()};
  for (const rows::ItemRow& item : tables.items()) {
    if (item.hero() == hero.name) hero.pack.push_back({item.item(), item.count(), item.equipped()});
  }
  return hero;
}

}  // namespace

State read_state(const rows::AdventureTables& tables) {
  State state{.world = read_world(tables)};
  for (const auto& row : tables.steering()) {
    state.steering = {static_cast<SteeringMode>(row.mode()), row.leader(), row.timer_seconds(),
                      row.paused()};
  }
  for (const auto& row : tables.votes()) {
    state.steering.votes.push_back(
        {row.seat(), {to_direction(row.direction()), row.wait_minutes()}});
  }
  for (const auto& row : tables.wager()) state.wager = from_row(row);
  for (const auto& row : tables.players()) apply_fact(state, from_row(row));
  for (const auto& row : tables.save_points()) apply_fact(state, from_row(row));
  return state;
}

World read_world(const rows::AdventureTables& tables) {
  World world{.scene = read_scene(tables), .fight = read_fight(tables)};
  for (const auto& row : tables.party()) {
    world.edition = row.edition();
    world.party = {read_place(row), to_direction(row.facing()).value_or(Direction::south)};
    world.minutes = row.minutes();
    world.won = row.won();
  }
  for (const auto& row : tables.heroes()) world.heroes.push_back(read_hero(row, tables));
  for (const auto& row : tables.flags()) world.flags.insert(row.name());
  for (const auto& row : tables.changed_tiles()) world.changed_tiles[read_place(row)] = row.tile();
  for (const auto& row : tables.former_tiles()) world.former_tiles[row.map()].insert(row.tile());
  for (const auto& row : tables.explored()) world.explored[row.map()].insert({row.x(), row.y()});
  for (const auto& row : tables.bank_deposits()) {
    world.accounts[{row.map(), row.object()}].push_back(from_row(row));
  }
  for (const auto& row : tables.shop_stock()) {
    const StockChanged read = from_row(row);
    world.stocks[read.shop][read.item] = read.stock;
  }
  for (const auto& row : tables.journal_entries()) {
    world.journal.push_back({row.text(), row.speaker(), row.minutes(), row.location()});
  }
  for (const auto& row : tables.last_inn()) world.last_inn = from_row(row);
  return world;
}

std::optional<Scene> read_scene(const rows::AdventureTables& tables) {
  if (tables.scene().empty()) return {};
  const rows::SceneRow& row = tables.scene(0);
  Scene scene{.object = row.object(),
              .field_class = row.field_class(),
              .visit = {{row.x(), row.y()},
                        {row.came_from_x(), row.came_from_y()},
                        row.talking(),
                        row.hero()},
              .said = row.said()};
  for (const auto& leaver : tables.scene_leavers()) scene.leavers.insert(leaver.seat());
  return scene;
}

std::optional<Fight> read_fight(const rows::AdventureTables& tables) {
  if (tables.fight().empty()) return {};
  Fight fight{.round = tables.fight(0).round(), .victory_flag = tables.fight(0).victory_flag()};
  for (const auto& row : tables.enemies()) {
    fight.foes.push_back({row.enemy(), row.name(), row.health(), row.max_health(), row.attack(),
                          row.defence(), row.fled(), row.tripped()});
  }
  for (const auto& row : tables.fighters()) {
    if (row.escaped()) {
      fight.escaped.insert(row.hero());
    } else {
      fight.orders[row.hero()] = {static_cast<OrderKind>(row.deed()), row.enemy(), row.ally(),
                                  row.item()};
    }
  }
  return fight;
}

Place from_row(const rows::PlaceRow& row) { return read_place(row); }

TileChanged from_row(const rows::ChangedTileRow& row) { return {read_place(row), row.tile()}; }

Deposit from_row(const rows::DepositRow& row) { return {row.gold(), row.since()}; }

StockChanged from_row(const rows::StockRow& row) {
  return {{row.map(), row.object()}, row.item(), {row.count(), row.counted_at()}};
}

PlayerChanged from_row(const rows::PlayerRow& row) {
  return {row.seat(), {row.acts_as(), row.menu(), row.about()}};
}

Saved from_row(const rows::SavePointRow& row) {
  if (!row.has_world()) return {row.name()};
  return {row.name(),
          {std::make_shared<World>(read_world(row.world())), row.adventure(),
           static_cast<int>(row.automatic())}};
}

Wager from_row(const rows::WagerRow& row) { return {row.hero(), row.stake(), row.victory_flag()}; }

}  // namespace gasthaus::adventure
