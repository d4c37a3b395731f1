#pragma once

#include "desktop/adventure/fight_show.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// Enemies above and heroes below, with the blow that is being struck. `show` must have a fight.
void draw_fight(Ui& ui, Box box, const FightShow& show);

}  // namespace gasthaus::desktop
