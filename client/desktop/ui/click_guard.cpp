#include "desktop/ui/click_guard.hpp"

#include <utility>

namespace gasthaus::desktop {
namespace {

// In points: how far a hand slips during a double click, and a layout as it settles.
constexpr float slip = 8;

}  // namespace

void ClickGuard::press(Vec place, double earliest, double now) {
  is_second_ = earliest < doubles_until(place);
  pressed_at_ = now;
  admitted_ = 0;
  if (is_second_) return;
  first_place_ = place;
  first_at_ = now;
  first_control_ = 0;
}

double ClickGuard::doubles_until(Vec place) const {
  return length(place - first_place_) <= slip ? first_at_ + seconds_of_double_click : -never;
}

double ClickGuard::see(ImGuiID control, Vec place, double now) {
  const auto [found, is_new] = controls_.try_emplace(control);
  SeenControl& seen = found->second;
  if (is_new || length(place - seen.place) > slip) seen = {place, now + seconds_to_aim};
  seen.in_this_pass = true;
  return seen.ready_at;
}

void ClickGuard::end_pass() {
  std::erase_if(controls_, [](const auto& control) { return !control.second.in_this_pass; });
  for (auto& [control, seen] : controls_) seen.in_this_pass = false;
}

void ClickGuard::land_on(ImGuiID control, bool repeats) {
  const bool was_meant = is_second_ ? repeats && control == first_control_
                                    : pressed_at_ >= controls_[control].ready_at;
  if (!is_second_) first_control_ = control;
  if (was_meant) admitted_ = control;
  if (!was_meant && !is_second_) ++early_clicks_;
}

}  // namespace gasthaus::desktop
