#pragma once

#include "desktop/dice/draft.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// A character's sheet: their own for players, and anybody's for hosts.
class SheetPanel {
 public:
  enum class Action { nothing, compose, roll };

  explicit SheetPanel(Visit& visit) : visit_(visit) {}

  // A click on an attribute puts it into `draft`, and one on its die wishes that rolled at once.
  Action draw(Ui& ui, Box box, Draft& draft);

 private:
  void draw_head(Ui& ui, Box box, Draft& draft);
  Action draw_attribute(Ui& ui, const v1::Sheet& sheet, const v1::SheetLine& line, Draft& draft);
  void draw_number(Ui& ui, const v1::Sheet& sheet, const v1::SheetLine& line, bool adjustable);
  void set(const v1::Sheet& sheet, const v1::SheetLine& line, int value, bool relative = false);

  Visit& visit_;
  bool editing_ = false;
  std::string typing_into_;  // The name of the number that is being typed, which is sent when done.
  std::int64_t typed_ = 0;
};

}  // namespace gasthaus::desktop
