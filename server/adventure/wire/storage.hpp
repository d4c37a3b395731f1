#pragma once

#include <optional>

#include "adventure/event_sink.hpp"
#include "adventure/state/fact.hpp"
#include "adventure/state/situation.hpp"
#include "gasthaus/stored/v1/adventure.pb.h"

// The game as the store keeps it. Reading what was written gives the same again. values/ says how
// each part of the state is stored.
namespace gasthaus::adventure {

namespace rows = stored::v1;

rows::AdventureTables to_tables(const State& state);
State read_state(const rows::AdventureTables& tables);

// Adds to `tables`.
void write_world(const World& world, rows::AdventureTables& tables);
World read_world(const rows::AdventureTables& tables);

// A fact is stored as an event if clients may know all of it. Otherwise it is stored as a secret,
// and an event tells clients their share.
void write_fact(const Fact& fact, const Situation& after, EventSink& sink);

// Nothing for an event that changes no state, or only repeats a secret.
std::optional<Fact> read_fact(const v1::AdventureEvent& event);
std::optional<Fact> read_fact(const rows::AdventureSecret& secret);

}  // namespace gasthaus::adventure
