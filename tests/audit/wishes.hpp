#pragma once

#include <string>

#include "connection/session.hpp"
#include "tests/support/chance.hpp"

namespace gasthaus::tests {

// Every private text has one of these in it. Seat 3 is never a host, and never whispered to.
inline constexpr std::string_view kept_from_seat_three = "for one and two";
inline constexpr std::string_view kept_from_watchers = "for players";

// The host's characters are this, or else have a private name and stay unseen. Its sheet is never
// opened, so a check against it has a secret target.
inline constexpr std::string_view known_opponent = "Rat";

// Asks for the odds of such a check, and for no others.
v1::ClientFrame any_question(const connection::RoomView& view);

// Something that this client might do next, in any game. Much of it will be refused.
v1::ClientFrame any_wish(const connection::RoomView& view, Chance& chance);

}  // namespace gasthaus::tests
