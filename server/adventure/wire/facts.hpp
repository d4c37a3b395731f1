#pragma once

#include <optional>

#include "adventure/event_sink.hpp"
#include "adventure/state/fact.hpp"
#include "adventure/state/situation.hpp"

// A fact is stored as an event if clients may know all of it. Otherwise it is stored as a secret,
// and an event tells clients their share.
namespace gasthaus::adventure {

void write_fact(const Fact& fact, const Situation& after, EventSink& sink);

// Nothing for an event that changes no state, or only repeats a secret.
std::optional<Fact> read_fact(const v1::AdventureEvent& event);
std::optional<Fact> read_fact(const stored::v1::AdventureSecret& secret);

}  // namespace gasthaus::adventure
