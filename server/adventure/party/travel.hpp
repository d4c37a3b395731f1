#pragma once

#include <optional>
#include <string_view>

#include "adventure/state/action.hpp"
#include "base/refusal.hpp"

// Walking, waiting and talking, whoever may have decided on them.
namespace gasthaus::adventure {

// Whether the party could make the move now.
Outcome<> check_move(const Situation& situation, const Move& move);
// It must have passed check_move(). It leaves any prompt, and `mover` finds what there is to find.
void make_move(Action& action, const Move& move, const Hero& mover);

// Reaches the party's cell and its four neighbours, the faced one first.
Outcome<> talk(Action& action, std::optional<Direction> facing);

// Reads "map:marker" or "map:x,y", or either without its map. The party must be able to stand
// there.
Outcome<Place> find_place(const Situation& situation, std::string_view written);

}  // namespace gasthaus::adventure
