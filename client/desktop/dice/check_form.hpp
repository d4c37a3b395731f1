#pragma once

#include "desktop/ui/ui.hpp"
#include "gasthaus/v1/tray.pb.h"

namespace gasthaus::desktop {

// What can be settled about a check, down the current pane: attribute, weapon, choices, difficulty,
// opponent and spends.
struct CheckForm {
  const v1::TrayView& tray;
  const v1::CheckOffer& offer;
  const v1::CheckRequest& request;  // What it has fixed cannot be changed.
  std::uint32_t roller;             // 0 for a host who asks others, and may leave things to them.
};

void draw_check_form(Ui& ui, const CheckForm& form, v1::Attempt& attempt);

}  // namespace gasthaus::desktop
