#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "adventure/model/adventure.hpp"

namespace gasthaus::tests {

// Maps in a row, each with five levers that open the way to the next. Neither maps nor flags are
// named in the order in which they come.
struct Chain {
  enum class Lever { sets, toggles, is_asked_for, gives_a_key };
  enum class Lock {
    five_gates,
    one_keeper,  // Who wants all five.
    at_the_end,  // The last map has the gates for all levers.
  };
  enum class WayBack { none, door, to_the_start };

  std::string_view name;
  Lever lever = Lever::sets;
  Lock lock = Lock::five_gates;
  WayBack way_back = WayBack::none;
  bool side_rooms = false;  // Each map's levers are on a map of their own.
  bool ambushes = false;    // Which send a beaten party to the start.
};

inline constexpr std::array chains{
    Chain{"levers that set"},
    Chain{"levers that toggle", Chain::Lever::toggles},
    Chain{.name = "set, doors back", .way_back = Chain::WayBack::door},
    Chain{.name = "toggle, doors back",
          .lever = Chain::Lever::toggles,
          .way_back = Chain::WayBack::door},
    Chain{"toggle, a keeper wants all five, doors back", Chain::Lever::toggles,
          Chain::Lock::one_keeper, Chain::WayBack::door},
    Chain{"topics, a keeper, doors back", Chain::Lever::is_asked_for, Chain::Lock::one_keeper,
          Chain::WayBack::door},
    Chain{.name = "keys, doors back",
          .lever = Chain::Lever::gives_a_key,
          .way_back = Chain::WayBack::door},
    Chain{.name = "toggle, doors to the start",
          .lever = Chain::Lever::toggles,
          .way_back = Chain::WayBack::to_the_start},
    Chain{.name = "toggle in side rooms, doors back",
          .lever = Chain::Lever::toggles,
          .way_back = Chain::WayBack::door,
          .side_rooms = true},
    Chain{.name = "set, ambushes, doors back", .way_back = Chain::WayBack::door, .ambushes = true},
    Chain{"toggle, all gates on the last map, doors back", Chain::Lever::toggles,
          Chain::Lock::at_the_end, Chain::WayBack::door}};

// With `pitfall`, a cell of the middle map drops the party into a pit, at 0,4.
std::shared_ptr<const adventure::Adventure> adventure_of(const Chain& chain, int maps,
                                                         bool pitfall = false);

}  // namespace gasthaus::tests
