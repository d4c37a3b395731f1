#pragma once

#include "base/refusal.hpp"
#include "room/turn.hpp"

namespace gasthaus::room {

Outcome<> chat(const v1::Chat& wish, const v1::HouseRules& rules, Turn& turn);

}  // namespace gasthaus::room
