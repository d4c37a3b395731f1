#pragma once

#include "desktop/room/chat_line.hpp"
#include "desktop/room/log_pane.hpp"

namespace gasthaus::desktop {

// The log of story, rolls and chat, or the watchers' chat in its place, and the line to type in.
class Sidebar {
 public:
  Sidebar(Visit& visit, const Proof& proof)
      : visit_(visit),
        room_log_(visit, proof, LogPane::Of::room),
        watchers_log_(visit, proof, LogPane::Of::watchers),
        room_line_(visit, ChatLine::To::room),
        watchers_line_(visit, ChatLine::To::watchers) {}

  void take(const connection::News& news, Withheld withheld);
  void draw(Ui& ui, Box box);

  // A message for all players.
  bool is_typing() const { return !writes_to_watchers() && room_line_.is_saying_something(); }

 private:
  void draw_pages(Ui& ui, Box& box);
  void turn_page(bool to_watchers);
  bool writes_to_watchers() const { return among_watchers_ || !visit_.plays(); }
  LogPane& log() { return among_watchers_ ? watchers_log_ : room_log_; }
  ChatLine& line() { return writes_to_watchers() ? watchers_line_ : room_line_; }

  Visit& visit_;
  LogPane room_log_;
  LogPane watchers_log_;
  // Each keeps its own draft, so that none reaches the wrong readers.
  ChatLine room_line_;
  ChatLine watchers_line_;
  bool among_watchers_ = false;
};

}  // namespace gasthaus::desktop
