#pragma once

#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// What the room's dice are bound by, how to check them, and for hosts the reveal.
void draw_fairness(Ui& ui, Visit& visit, bool& is_open);

}  // namespace gasthaus::desktop
