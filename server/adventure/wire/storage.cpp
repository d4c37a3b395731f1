#include "adventure/wire/storage.hpp"

#include "adventure/wire/values/maps.hpp"
#include "adventure/wire/values/party.hpp"
#include "adventure/wire/values/room.hpp"
#include "adventure/wire/values/shops.hpp"
#include "adventure/wire/values/story.hpp"

namespace gasthaus::adventure {
namespace {

using WorldCodecs =
    values::Codecs<values::PartyCodecs, values::MapCodecs, values::ShopCodecs, values::StoryCodecs>;
using AllCodecs = values::Codecs<WorldCodecs, values::RoomCodecs>;

}  // namespace

rows::AdventureTables to_tables(const State& state) {
  rows::AdventureTables tables;
  if (state.world.heroes.empty()) return tables;
  WorldCodecs::write(state.world, tables);
  values::RoomCodecs::write(state, tables);
  return tables;
}

State read_state(const rows::AdventureTables& tables) {
  State state{.world = read_world(tables)};
  values::RoomCodecs::read(tables, state);
  return state;
}

void write_world(const World& world, rows::AdventureTables& tables) {
  WorldCodecs::write(world, tables);
}

World read_world(const rows::AdventureTables& tables) {
  World world;
  WorldCodecs::read(tables, world);
  return world;
}

void write_fact(const Fact& fact, const Situation& after, EventSink& sink) {
  values::Encoded out{after};
  std::visit([&](const auto& known) { AllCodecs::encode(known, out); }, fact);
  if (out.secret.kind_case() != rows::AdventureSecret::KIND_NOT_SET) {
    sink.record(std::move(out.secret));
  }
  if (const auto* told = std::get_if<Told>(&fact); told && told->only_to) {
    v1::Audience audience;
    audience.add_seats(*told->only_to);
    sink.record_for(audience, std::move(out.event));
  } else if (out.event.kind_case() != v1::AdventureEvent::KIND_NOT_SET) {
    sink.record(std::move(out.event));
  }
}

std::optional<Fact> read_fact(const v1::AdventureEvent& event) {
  return AllCodecs::from_event(event);
}

std::optional<Fact> read_fact(const rows::AdventureSecret& secret) {
  return AllCodecs::from_secret(secret);
}

}  // namespace gasthaus::adventure
