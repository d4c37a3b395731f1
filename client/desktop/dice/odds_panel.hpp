#pragma once

#include <optional>

#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// The chances of the roll that is being put together, asked of the server as it changes.
class OddsPanel {
 public:
  explicit OddsPanel(Visit& visit) : visit_(visit) {}

  void take(const connection::News& news);

  // Returns a formula if the player has taken one that was suggested for their words.
  std::optional<std::string> draw(Ui& ui, Box box, const v1::Roll& roll);

 private:
  void ask(Ui& ui, const v1::Roll& roll);

  Visit& visit_;
  v1::Roll asked_;
  bool out_of_date_ = true;
  std::uint32_t ticket_ = 0;
  double next_question_at_ = 0;
  v1::Odds odds_;
};

}  // namespace gasthaus::desktop
