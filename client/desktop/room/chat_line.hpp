#pragma once

#include <string>

#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// The line to type in. It is sent as it is: the server reads its commands.
class ChatLine {
 public:
  enum class To { room, watchers };

  ChatLine(Visit& visit, To to) : visit_(visit), to_(to) {}

  void take(const connection::News& news);

  // Returns whether a line was sent.
  bool draw(Ui& ui, Box box);

  void take_keyboard() { wants_keyboard_ = true; }
  bool has_keyboard() const { return has_keyboard_; }

  // Not a command, which may be private.
  bool is_saying_something() const;

 private:
  void send();

  Visit& visit_;
  To to_;
  std::string typed_;
  bool wants_keyboard_ = false;
  bool has_keyboard_ = false;
  std::string sent_;  // Comes back into the line if it is refused.
  std::uint64_t sent_id_ = 0;
};

}  // namespace gasthaus::desktop
