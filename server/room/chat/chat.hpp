#pragma once

#include "room/games.hpp"

namespace gasthaus::room {

// Both carry out a line's command, if it has one.
Outcome<> chat(const v1::Chat& wish, const v1::HouseRules& rules, Games& games, Turn& turn);
// The house speaks for a watcher, under the name in `wish`.
Outcome<> chat(const v1::WatcherChat& wish, const v1::HouseRules& rules, Games& games, Turn& turn);

}  // namespace gasthaus::room
