#pragma once

#include "adventure/turn.hpp"

// Putting a whole world in place of the room's. None of these needs the state to fit the adventure.
namespace gasthaus::adventure {

// The adventure's first moment. Players keep their heroes, and those without get one.
void begin_anew(Turn& turn);

// Goes on from a world that may be of an earlier edition: whatever it names that the adventure no
// longer has is dropped, or handed to somebody else. Players keep their heroes. Records nothing if
// the room's world is that already.
void go_on_from(Turn& turn, const World& stored);

}  // namespace gasthaus::adventure
