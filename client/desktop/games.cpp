#include "desktop/games.hpp"

#include "desktop/adventure/adventure_tab.hpp"
#include "desktop/dice/tray_tab.hpp"
#include "desktop/table/table_tab.hpp"

namespace gasthaus::desktop {

GameList list_games(const TableTheme& theme) {
  return {{v1::GAME_ADVENTURE,
           "Adventure",
           icon::compass,
           "in the adventure",
           SDLK_F1,
           {{"Arrows, W A S D", "Walk. Or click where to go"},
            {"E, Space", "Talk. Or click who to talk to"},
            {"T, I, H", "Wait, pack, heroes"},
            {"J, M", "Journal, map"},
            {"Wheel, + −", "Nearer and farther"}},
           [](Visit& visit, Proof&) { return std::make_unique<AdventureTab>(visit); }},
          {v1::GAME_TABLE,
           "Billiards",
           icon::target,
           "at the billiard table",
           SDLK_F2,
           {{"Click a ball", "Draw the cue back. Click again to shoot"},
            {"Right click", "Put the cue down, or else minimise the window"},
            {"Tab, arrows, Enter", "Pick a ball, aim (finely with Shift), shoot"},
            {"W A S D", "Move the tip, with spin"},
            {"P, U, H, M", "Power, undo, hint, menu"},
            {"L, K", "Replay the last shot, call a ball and a pocket"}},
           [&theme](Visit& visit, Proof&) { return std::make_unique<TableTab>(visit, theme); }},
          {v1::GAME_TRAY,
           "Dice",
           icon::die,
           "at the dice tray",
           SDLK_F3,
           {{"F, R", "Type a formula, roll"},
            {"Arrows, Enter", "Move between controls, and press one"}},
           [](Visit& visit, Proof& proof) { return std::make_unique<TrayTab>(visit, proof); }}};
}

}  // namespace gasthaus::desktop
