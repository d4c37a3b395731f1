#pragma once

#include <string>

#include "desktop/dice/tray.hpp"
#include "desktop/room/visit.hpp"

namespace gasthaus::desktop {

// The dice tray, and below it the means to roll.
class TrayTab {
 public:
  explicit TrayTab(Visit& visit) : visit_(visit) {}

  void take(Ui& ui, const connection::News& news);
  void draw(Ui& ui, Box area);

 private:
  void draw_formula(Ui& ui);
  void roll(const std::string& formula);

  Visit& visit_;
  Tray tray_;
  std::string formula_;
  float controls_height_ = 0;
};

}  // namespace gasthaus::desktop
