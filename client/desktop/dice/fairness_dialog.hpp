#pragma once

#include "desktop/dice/proof.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// What the room's dice are bound by, what this client has checked, and for hosts the reveal.
void draw_fairness(Ui& ui, Visit& visit, Proof& proof, bool& is_open);

}  // namespace gasthaus::desktop
