#pragma once

#include <functional>
#include <optional>
#include <string>

#include "desktop/room/kept_seats.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// The way into a room. It asks for what is missing, a link or a name, and says why if the server
// will not have us.
class Door {
 public:
  Door(std::string link, std::string name, std::function<void()> wake);

  // Null until there is a link. draw() may replace it.
  Visit* visit() { return visit_ ? &*visit_ : nullptr; }

  // Whether there is a room to show.
  bool is_open() const;

  // Writes down the seat, and what proves the dice fair, if they have changed.
  void keep_notes();

  void draw(Ui& ui);

 private:
  void knock();
  void ask_for_link(Ui& ui);
  void ask_for_name(Ui& ui);
  void show_waiting(Ui& ui);
  void show_refusal(Ui& ui);
  bool ask(Ui& ui, const char* field, const char* hint, std::string& answer, const char* action);

  KeptSeats seats_{state_folder()};
  std::function<void()> wake_;
  std::string link_text_;
  std::string link_fault_;
  connection::Link link_;
  std::string name_;
  bool came_without_name_;
  std::string kept_token_;
  std::string kept_head_;
  std::optional<Visit> visit_;
  float card_height_ = 0;
};

}  // namespace gasthaus::desktop
