#pragma once

#include <cstdint>

#include "tests/simulated_party/controls.hpp"

// What a sensible party does between fights.
namespace gasthaus::tests {

std::int64_t gold_of(const adventure::World& world);
// All hand their gold to the first hero, who acts from then on.
void pool_gold(Controls& game);

// Brings back the dead, and uses provisions on those who are half spent.
void patch_up(Controls& game);
// Spare gear goes to whoever has the cheapest of its kind, if it is dearer than that.
void share_out_gear(Controls& game);

// These need a prompt of their kind to be open.
// Buys a remedy and a meal for each hero, then the cheapest upgrades, but keeps money for a bed.
void go_shopping(Controls& game);
void get_treated(Controls& game);

}  // namespace gasthaus::tests
