#include "adventure/wire/facts.hpp"

#include "adventure/wire/messages.hpp"
#include "adventure/wire/rows.hpp"
#include "gasthaus/v1/audience.pb.h"

namespace gasthaus::adventure {
namespace {

// Fills in the secret, the event, or both.
struct FactWriter {
  const Situation& after;
  v1::AdventureEvent event;
  rows::AdventureSecret secret;

  void operator()(const Party& party) { *event.mutable_party_moved() = to_message(party); }
  void operator()(const Hero& hero) { *event.mutable_hero_changed() = to_message(after, hero); }
  void operator()(const Steering& steering) {
    *event.mutable_steering_changed() = to_message(steering);
  }
  void operator()(const JournalEntry& entry) { *event.mutable_noted() = to_message(entry); }
  void operator()(const TimePassed& fact) { event.set_time_passed(fact.now); }
  void operator()(FightEnded how) { event.set_fight_ended(static_cast<v1::FightEnd>(how)); }
  void operator()(Won /*fact*/) { event.set_won(true); }
  void operator()(const Blow& blow) { *event.mutable_struck() = to_message(blow); }

  void operator()(const Explored& fact) {
    *event.mutable_map_seen() = patches_message(after, fact.map, fact.patches);
  }

  void operator()(const Told& told) {
    event.mutable_told()->set_text(told.text);
    event.mutable_told()->set_speaker(told.speaker);
    event.mutable_told()->set_aside(told.aside);
  }

  void operator()(const StockChanged& fact) { *secret.mutable_stock_changed() = to_row(fact); }
  void operator()(const InnVisited& fact) { *secret.mutable_inn_visited() = to_row(fact.room); }
  void operator()(const PlayerChanged& fact) { *secret.mutable_player_changed() = to_row(fact); }
  void operator()(const Saved& fact) { *secret.mutable_saved() = to_row(fact); }
  void operator()(const Wager& wager) { *secret.mutable_wager_changed() = to_row(wager); }

  void operator()(const FlagChanged& fact) {
    *(fact.set ? secret.mutable_flag_set() : secret.mutable_flag_cleared()) = fact.flag;
  }

  void operator()(const AccountChanged& fact) {
    rows::Account& account = *secret.mutable_account_changed();
    account.set_map(fact.bank.map);
    account.set_object(fact.bank.object);
    for (const Deposit& deposit : fact.deposits)
      *account.add_deposits() = to_row(fact.bank, deposit);
  }

  void operator()(const SceneChanged& fact) {
    rows::AdventureTables& tables = *secret.mutable_scene_changed();
    if (fact.scene) write(*fact.scene, tables);
  }

  void operator()(const TileChanged& fact) {
    *secret.mutable_tile_changed() = to_row(fact);
    if (is_explored(after.world(), fact.place))
      *event.mutable_map_seen() = tile_message(after, fact.place);
  }

  void operator()(const Fight& fight) {
    write(fight, *secret.mutable_fight_changed());
    *event.mutable_fight_changed() = to_message(after, fight);
  }

  void operator()(const WorldReplaced& fact) {
    *secret.mutable_world_replaced() = to_tables(*fact.world);
    *event.mutable_reset() = view_message(after);
  }
};

}  // namespace

void write_fact(const Fact& fact, const Situation& after, EventSink& sink) {
  FactWriter writer{after};
  std::visit(writer, fact);
  if (writer.secret.kind_case() != rows::AdventureSecret::KIND_NOT_SET) {
    sink.record(std::move(writer.secret));
  }
  if (const auto* told = std::get_if<Told>(&fact); told && told->only_to) {
    v1::Audience audience;
    audience.add_seats(*told->only_to);
    sink.record_for(audience, std::move(writer.event));
  } else if (writer.event.kind_case() != v1::AdventureEvent::KIND_NOT_SET) {
    sink.record(std::move(writer.event));
  }
}

std::optional<Fact> read_fact(const v1::AdventureEvent& event) {
  using Event = v1::AdventureEvent;
  switch (event.kind_case()) {
    case Event::kPartyMoved:
      return from_message(event.party_moved());
    case Event::kTimePassed:
      return TimePassed{static_cast<Minutes>(event.time_passed())};
    case Event::kHeroChanged:
      return from_message(event.hero_changed());
    case Event::kSteeringChanged:
      return from_message(event.steering_changed());
    case Event::kNoted:
      return from_message(event.noted());
    case Event::kFightEnded:
      return static_cast<FightEnded>(event.fight_ended());
    case Event::kWon:
      return Won{};
    case Event::kMapSeen: {
      Explored explored{event.map_seen().name()};
      for (const v1::Patch& patch : event.map_seen().patches()) {
        explored.patches.push_back(patch_of({patch.x(), patch.y()}));
      }
      return explored;
    }
    default:
      return {};
  }
}

std::optional<Fact> read_fact(const rows::AdventureSecret& secret) {
  using Secret = rows::AdventureSecret;
  switch (secret.kind_case()) {
    case Secret::kFlagSet:
      return FlagChanged{secret.flag_set(), true};
    case Secret::kFlagCleared:
      return FlagChanged{secret.flag_cleared(), false};
    case Secret::kTileChanged:
      return from_row(secret.tile_changed());
    case Secret::kAccountChanged: {
      const rows::Account& account = secret.account_changed();
      AccountChanged changed{{account.map(), account.object()}};
      for (const auto& row : account.deposits()) changed.deposits.push_back(from_row(row));
      return changed;
    }
    case Secret::kStockChanged:
      return from_row(secret.stock_changed());
    case Secret::kInnVisited:
      return InnVisited{from_row(secret.inn_visited())};
    case Secret::kSceneChanged:
      return SceneChanged{read_scene(secret.scene_changed())};
    case Secret::kFightChanged:
      return read_fight(secret.fight_changed());
    case Secret::kPlayerChanged:
      return from_row(secret.player_changed());
    case Secret::kSaved:
      return from_row(secret.saved());
    case Secret::kWorldReplaced:
      return WorldReplaced{std::make_shared<World>(read_world(secret.world_replaced()))};
    case Secret::kWagerChanged:
      return from_row(secret.wager_changed());
    case Secret::KIND_NOT_SET:
      break;
  }
  return {};
}

}  // namespace gasthaus::adventure
