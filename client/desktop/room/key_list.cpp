#include "desktop/room/key_list.hpp"

#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

struct KeyUse {
  v1::Game game;  // Unspecified for all.
  const char* keys;
  const char* does;
};

constexpr KeyUse key_uses[] = {
    {v1::GAME_ADVENTURE, "Arrows, W A S D", "Walk. Or click where to go"},
    {v1::GAME_ADVENTURE, "E, Space", "Talk. Or click who to talk to"},
    {v1::GAME_ADVENTURE, "T, I, H", "Wait, pack, heroes"},
    {v1::GAME_ADVENTURE, "J, M", "Journal, map"},
    {v1::GAME_ADVENTURE, "Wheel, + −", "Nearer and farther"},
    {v1::GAME_TABLE, "Click a ball", "Draw the cue back. Click again to shoot"},
    {v1::GAME_TABLE, "Right click", "Put the cue down, or else minimise the window"},
    {v1::GAME_TABLE, "Tab, arrows, Enter", "Pick a ball, aim (finely with Shift), shoot"},
    {v1::GAME_TABLE, "W A S D", "Move the tip, with spin"},
    {v1::GAME_TABLE, "P, U, H, M", "Power, undo, hint, menu"},
    {v1::GAME_TABLE, "L, K", "Replay the last shot, call a ball and a pocket"},
    {v1::GAME_TRAY, "F, R", "Type a formula, roll"},
    {v1::GAME_TRAY, "Arrows, Enter", "Move between controls, and press one"},
    {v1::GAME_UNSPECIFIED, "1 to 9, ↑ ↓ Enter", "Answer a question. Esc leaves it"},
    {v1::GAME_UNSPECIFIED, "Enter, C, /", "Chat, /r 2d6, /hide 2d6 or /w NAME … Esc leaves it"},
    {v1::GAME_UNSPECIFIED, "F1, F2, F3", "Adventure, billiards, dice"},
    {v1::GAME_UNSPECIFIED, "F5, F6, F7", "Invite, people, the watchers' chat"},
    {v1::GAME_UNSPECIFIED, "F8, F10", "Sound, another room"},
    {v1::GAME_UNSPECIFIED, "Ctrl + −, F11", "Larger, smaller, full screen"}};

}  // namespace

void draw_key_list(Ui& ui, v1::Game game, bool& is_open) {
  const Dialog dialog(ui, "Keys and mouse", 580, is_open);
  if (!dialog) return;
  for (const KeyUse& use : key_uses) {
    if (use.game != game && use.game != v1::GAME_UNSPECIFIED) continue;
    Box row = next_row(24);
    draw_text(ui, row.cut_left(180), use.keys, {ui.fonts.bold, colour::parchment});
    draw_text(ui, row, use.does, {nullptr, colour::muted});
  }
}

}  // namespace gasthaus::desktop
