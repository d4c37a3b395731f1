#pragma once

#include "desktop/room/game_tab.hpp"
#include "desktop/table/table_theme.hpp"

namespace gasthaus::desktop {

// The one list of games, in the order of their tabs. `theme` must outlive it.
GameList list_games(const TableTheme& theme);

}  // namespace gasthaus::desktop
