#pragma once

#include "desktop/room/game_tab.hpp"

namespace gasthaus::desktop {

// The dialog that says what keys and mouse do in this game.
void draw_key_list(Ui& ui, const GameList& games, const GameEntry& shown, bool& is_open);

}  // namespace gasthaus::desktop
