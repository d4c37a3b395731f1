#pragma once

#include "desktop/room/log_line.hpp"
#include "desktop/ui/ui.hpp"
#include "proof/testimony.hpp"

namespace gasthaus::desktop {

struct RollChip {
  const v1::Event& event;
  const LogLine& line;
  proof::Standing standing;
  bool opened;
};

// A roll in the log: who, what for, the faces and the total. Opened, it shows every face of even
// the largest roll, and the values that the formula read. Returns whether it was clicked.
bool roll_chip(Ui& ui, const RollChip& what);

}  // namespace gasthaus::desktop
