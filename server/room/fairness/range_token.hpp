#pragma once

#include <string>
#include <string_view>

#include "base/refusal.hpp"
#include "gasthaus/stored/v1/history.pb.h"

// A range's `next`. A cursor decides which seals and secrets are shown, so it is signed, and
// encrypted since its turn would tell of hidden moves. The key lasts until the server stops.
namespace gasthaus::room {

// `history` names the room and its epoch. A token is good for no other.
std::string range_token(const stored::v1::LogCursor& cursor, std::string_view history);
Outcome<stored::v1::LogCursor> read_range_token(std::string_view token, std::string_view history);

}  // namespace gasthaus::room
