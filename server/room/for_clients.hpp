#pragma once

#include "gasthaus/v1/frame.pb.h"

// The fields that save clients from working out rules of their own: night, whose game an event is,
// who is waited for, a log line's words. They are derived on the way out and never stored, so they
// cost no space, and what an older release stored gets them too. Each function is pure.
namespace gasthaus::room {

// For every event, snapshot and error that goes to a client.
void complete_for_clients(v1::Event& event);
void complete_for_clients(v1::Snapshot& snapshot);
void complete_for_clients(v1::Error& error);

// An event with only the fields that complete_for_clients() adds to this `logged` one.
v1::Event added_for_clients(const v1::Event& logged);

}  // namespace gasthaus::room
