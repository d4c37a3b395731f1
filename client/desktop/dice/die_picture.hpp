#pragma once

#include <string_view>

#include "desktop/ui/ui.hpp"
#include "gasthaus/v1/roll.pb.h"

namespace gasthaus::desktop {

// A die seen from above, in the outline of its kind, struck out if it does not count.
void draw_die(Ui& ui, Box box, const v1::DiceGroup& group, const v1::Die& die);

// The same in mid-air: turned by `angle`, and showing any face.
void draw_loose_die(Ui& ui, Box box, std::uint32_t sides, std::string_view face, float angle = 0);

}  // namespace gasthaus::desktop
