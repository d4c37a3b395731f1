#pragma once

#include <unordered_map>

#include "desktop/platform/sdl.hpp"
#include "desktop/ui/geometry.hpp"

namespace gasthaus::desktop {

// Tells the clicks that were meant from those that were not: the second of a double click, and one
// on a control that nobody can have aimed at yet.
class ClickGuard {
 public:
  static constexpr double seconds_of_double_click = 0.5;
  static constexpr double seconds_to_aim = 0.3;

  // The left button went down at some time between `earliest` and `now`.
  void press(Vec place, double earliest, double now);

  // Whether the latest press repeats one at the same place.
  bool is_second_click() const { return is_second_; }

  // Until when a press here would be a second click.
  double doubles_until(Vec place) const;

  // Once a pass for each control, with a place that scrolling does not change. Returns from when on
  // it can be clicked.
  double see(ImGuiID control, Vec place, double now);
  void end_pass();

  // Call it as the press lands on a control. One that `repeats` counts each click of a series.
  void land_on(ImGuiID control, bool repeats);
  bool admits(ImGuiID control) const { return control == admitted_; }

  // How many first clicks came too soon after their control.
  int early_clicks() const { return early_clicks_; }

 private:
  struct SeenControl {
    Vec place;
    double ready_at = 0;
    bool in_this_pass = true;
  };

  std::unordered_map<ImGuiID, SeenControl> controls_;
  Vec first_place_;
  double first_at_ = -never;
  double pressed_at_ = 0;
  bool is_second_ = false;
  ImGuiID first_control_ = 0;
  ImGuiID admitted_ = 0;
  int early_clicks_ = 0;
};

}  // namespace gasthaus::desktop
