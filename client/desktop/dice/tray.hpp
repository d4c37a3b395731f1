#pragma once

#include "desktop/ui/ui.hpp"
#include "gasthaus/v1/event.pb.h"

namespace gasthaus::desktop {

// The felt on which the room's latest roll tumbles and lands on its logged faces.
class Tray {
 public:
  void thrown(double now) { thrown_at_ = now; }
  void draw(Ui& ui, Box box, const v1::Snapshot& room);

 private:
  double thrown_at_ = -never;
  double heard_at_ = -never;
};

}  // namespace gasthaus::desktop
