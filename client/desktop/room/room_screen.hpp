#pragma once

#include "desktop/adventure/adventure_tab.hpp"
#include "desktop/dice/tray_tab.hpp"
#include "desktop/room/sidebar.hpp"
#include "desktop/room/toasts.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/table/table_tab.hpp"

namespace gasthaus::desktop {

// A room: the top bar, one of the three games, and the sidebar.
class RoomScreen {
 public:
  RoomScreen(Visit& visit, const TableTheme& theme)
      : visit_(visit),
        adventure_(visit),
        table_(visit, theme),
        tray_(visit),
        sidebar_(visit, toasts_) {}

  // Once a frame, before the passes.
  void take(Ui& ui, const connection::News& news);
  void draw(Ui& ui);

 private:
  void draw_top_bar(Ui& ui, Box bar);
  void draw_tabs(Ui& ui, Box& bar);
  void draw_connection(Ui& ui, Box& bar);
  void turn_to(v1::Game game);
  bool waits_for_us(v1::Game game) const;
  void report(Ui& ui) const;

  Visit& visit_;
  Toasts toasts_;
  AdventureTab adventure_;
  TableTab table_;
  TrayTab tray_;
  Sidebar sidebar_;
  v1::Game game_ = v1::GAME_ADVENTURE;
  bool shows_keys_ = false;
};

}  // namespace gasthaus::desktop
