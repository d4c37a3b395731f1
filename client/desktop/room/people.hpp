#pragma once

#include "desktop/room/game_tab.hpp"

namespace gasthaus::desktop {

// Who is here and what they are doing, and a host's powers over them.
class People {
 public:
  People(Visit& visit, const GameList& games) : visit_(visit), games_(games) {}

  // A chip for each, cut off the top of `box`. A click on one opens the dialog.
  void draw_chips(Ui& ui, Box& box);

  void open() { is_open_ = true; }
  void draw_dialog(Ui& ui);

 private:
  void draw_seat(Ui& ui, const v1::Seat& seat);
  void draw_house_rules(Ui& ui);

  Visit& visit_;
  const GameList& games_;
  float chips_height_ = 0;
  bool is_open_ = false;
};

}  // namespace gasthaus::desktop
