#pragma once

#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// Who is here and what they are doing, and a host's powers over them.
class People {
 public:
  explicit People(Visit& visit) : visit_(visit) {}

  // A chip for each, cut off the top of `box`. A click on one opens the dialog.
  void draw_chips(Ui& ui, Box& box);

  void open() { is_open_ = true; }
  void draw_dialog(Ui& ui);

 private:
  void draw_seat(Ui& ui, const v1::Seat& seat);
  void draw_house_rules(Ui& ui);

  Visit& visit_;
  float chips_height_ = 0;
  bool is_open_ = false;
};

}  // namespace gasthaus::desktop
