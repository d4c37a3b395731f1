#include <utility>

#include "adventure/wire/rows.hpp"

namespace gasthaus::adventure {
namespace {

template <class Row>
void write_place(const Place& place, Row& row) {
  row.set_map(place.map);
  row.set_x(place.cell.x);
  row.set_y(place.cell.y);
}

void write_hero(const Hero& hero, rows::AdventureTables& tables) {
  rows::HeroRow& row = *tables.add_heroes();
  row.set_name(hero.name);
  row.set_seat(hero.seat);
  row.set_gold(hero.gold);
  row.set_experience(hero.experience);
  row.set_level(hero.level);
  row.set_exhaustion(hero.exhaustion);
  row.set_exhaustion_limit(hero.exhaustion_limit);
  row.set_injury(hero.injury);
  row.set_injury_limit(hero.injury_limit);
  for (const Belonging& belonging : hero.pack) {
    rows::ItemRow& item = *tables.add_items();
    item.set_hero(hero.name);
    item.set_item(belonging.item);
    item.set_count(belonging.count);
    item.set_equipped(belonging.equipped);
  }
}

void write_maps(const World& world, rows::AdventureTables& tables) {
  for (const auto& [place, tile] : world.changed_tiles) {
    *tables.add_changed_tiles() = to_row(TileChanged{place, tile});
  }
  for (const auto& [map, tiles] : world.former_tiles) {
    for (const std::string& tile : tiles) {
      rows::FormerTileRow& row = *tables.add_former_tiles();
      row.set_map(map);
      row.set_tile(tile);
    }
  }
  for (const auto& [map, patches] : world.explored) {
    for (const Cell patch : patches) write_place({map, patch}, *tables.add_explored());
  }
}

void write_steering(const Steering& steering, rows::AdventureTables& tables) {
  rows::SteeringRow& row = *tables.add_steering();
  row.set_mode(std::to_underlying(steering.mode));
  row.set_leader(steering.leader);
  row.set_timer_seconds(steering.timer_seconds);
  row.set_paused(steering.paused);
  for (const auto& [seat, move] : steering.votes) {
    rows::VoteRow& vote = *tables.add_votes();
    vote.set_seat(seat);
    if (move.direction) vote.set_direction(std::to_underlying(*move.direction));
    vote.set_wait_minutes(move.wait);
  }
}

}  // namespace

rows::AdventureTables to_tables(const State& state) {
  if (state.world.heroes.empty()) return {};
  rows::AdventureTables tables = to_tables(state.world);
  write_steering(state.steering, tables);
  if (!state.wager.hero.empty()) *tables.add_wager() = to_row(state.wager);
  for (const auto& [seat, player] : state.players)
    *tables.add_players() = to_row(PlayerChanged{seat, player});
  for (const auto& [name, point] : state.save_points)
    *tables.add_save_points() = to_row(Saved{name, point});
  return tables;
}

rows::AdventureTables to_tables(const World& world) {
  rows::AdventureTables tables;
  rows::PartyRow& party = *tables.add_party();
  write_place(world.party.place, party);
  party.set_facing(std::to_underlying(world.party.facing));
  party.set_minutes(world.minutes);
  party.set_won(world.won);
  party.set_edition(world.edition);

  for (const Hero& hero : world.heroes) write_hero(hero, tables);
  for (const std::string& flag : world.flags) tables.add_flags()->set_name(flag);
  write_maps(world, tables);
  for (const auto& [bank, deposits] : world.accounts) {
    for (const Deposit& deposit : deposits) *tables.add_bank_deposits() = to_row(bank, deposit);
  }
  for (const auto& [shop, shelves] : world.stocks) {
    for (const auto& [item, stock] : shelves)
      *tables.add_shop_stock() = to_row(StockChanged{shop, item, stock});
  }
  for (const JournalEntry& entry : world.journal) {
    rows::JournalRow& row = *tables.add_journal_entries();
    row.set_text(entry.text);
    row.set_speaker(entry.speaker);
    row.set_minutes(entry.minutes);
    row.set_location(entry.location);
  }
  if (world.last_inn) *tables.add_last_inn() = to_row(*world.last_inn);
  if (world.scene) write(*world.scene, tables);
  if (world.fight) write(*world.fight, tables);
  return tables;
}

void write(const Scene& scene, rows::AdventureTables& tables) {
  rows::SceneRow& row = *tables.add_scene();
  row.set_object(scene.object);
  row.set_field_class(scene.field_class);
  row.set_x(scene.visit.cell.x);
  row.set_y(scene.visit.cell.y);
  row.set_came_from_x(scene.visit.came_from.x);
  row.set_came_from_y(scene.visit.came_from.y);
  row.set_talking(scene.visit.talking);
  row.set_hero(scene.visit.hero);
  row.set_said(scene.said);
  for (const SeatId seat : scene.leavers) tables.add_scene_leavers()->set_seat(seat);
}

void write(const Fight& fight, rows::AdventureTables& tables) {
  tables.add_fight()->set_round(fight.round);
  tables.mutable_fight(0)->set_victory_flag(fight.victory_flag);
  for (const Foe& foe : fight.foes) {
    rows::EnemyRow& row = *tables.add_enemies();
    row.set_enemy(foe.enemy);
    row.set_name(foe.name);
    row.set_health(foe.health);
    row.set_max_health(foe.max_health);
    row.set_attack(foe.attack);
    row.set_defence(foe.defence);
    row.set_fled(foe.fled);
    row.set_tripped(foe.tripped);
  }
  for (const auto& [hero, order] : fight.orders) {
    rows::FighterRow& row = *tables.add_fighters();
    row.set_hero(hero);
    row.set_deed(std::to_underlying(order.deed));
    row.set_enemy(order.foe);
    row.set_ally(order.ally);
    row.set_item(order.item);
  }
  for (const std::string& hero : fight.escaped) {
    rows::FighterRow& row = *tables.add_fighters();
    row.set_hero(hero);
    row.set_escaped(true);
  }
}

rows::PlaceRow to_row(const Place& place) {
  rows::PlaceRow row;
  write_place(place, row);
  return row;
}

rows::ChangedTileRow to_row(const TileChanged& change) {
  rows::ChangedTileRow row;
  write_place(change.place, row);
  row.set_tile(change.tile);
  return row;
}

rows::DepositRow to_row(const FieldKey& bank, const Deposit& deposit) {
  rows::DepositRow row;
  row.set_map(bank.map);
  row.set_object(bank.object);
  row.set_gold(deposit.gold);
  row.set_since(deposit.since);
  return row;
}

rows::StockRow to_row(const StockChanged& change) {
  rows::StockRow row;
  row.set_map(change.shop.map);
  row.set_object(change.shop.object);
  row.set_item(change.item);
  row.set_count(change.stock.count);
  row.set_counted_at(change.stock.counted_at);
  return row;
}

rows::PlayerRow to_row(const PlayerChanged& change) {
  rows::PlayerRow row;
  row.set_seat(change.seat);
  row.set_acts_as(change.player.acts_as);
  row.set_menu(change.player.menu);
  row.set_about(change.player.about);
  return row;
}

rows::SavePointRow to_row(const Saved& saved) {
  rows::SavePointRow row;
  row.set_name(saved.name);
  if (saved.point.world) *row.mutable_world() = to_tables(*saved.point.world);
  row.set_adventure(saved.point.adventure);
  row.set_automatic(saved.point.automatic);
  return row;
}

rows::WagerRow to_row(const Wager& wager) {
  rows::WagerRow row;
  row.set_hero(wager.hero);
  row.set_stake(wager.stake);
  row.set_victory_flag(wager.victory_flag);
  return row;
}

}  // namespace gasthaus::adventure
