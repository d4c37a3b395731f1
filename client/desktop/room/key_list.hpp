#pragma once

#include "desktop/ui/ui.hpp"
#include "gasthaus/v1/prompt.pb.h"

namespace gasthaus::desktop {

// The dialog that says what keys and mouse do in this game.
void draw_key_list(Ui& ui, v1::Game game, bool& is_open);

}  // namespace gasthaus::desktop
