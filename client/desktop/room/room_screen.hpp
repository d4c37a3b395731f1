#pragma once

#include "desktop/adventure/adventure_tab.hpp"
#include "desktop/dice/tray_tab.hpp"
#include "desktop/room/links_dialog.hpp"
#include "desktop/room/people.hpp"
#include "desktop/room/sidebar.hpp"
#include "desktop/room/toasts.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/table/table_tab.hpp"

namespace gasthaus::desktop {

// A room: the top bar, one of the three games, and the sidebar.
class RoomScreen {
 public:
  RoomScreen(Visit& visit, const TableTheme& theme)
      : visit_(visit),
        proof_(visit),
        adventure_(visit),
        table_(visit, theme),
        tray_(visit, proof_),
        room_prompt_(visit, v1::GAME_UNSPECIFIED),
        people_(visit),
        links_(visit),
        sidebar_(visit, proof_) {}

  // Once a frame, before the passes.
  void take(Ui& ui, const connection::News& news);
  void draw(Ui& ui);

  // Once a frame, after them.
  void tell_others(bool window_is_hidden);

  void invite() { links_.open(); }
  bool is_left() const { return is_left_; }
  bool waits_for_us() const;
  const std::string& name() const { return visit_.snapshot().name(); }

 private:
  void draw_top_bar(Ui& ui, Box bar);
  void draw_room_buttons(Ui& ui, Box& bar);
  void draw_room_prompt(Ui& ui, Box area);
  void draw_tabs(Ui& ui, Box& bar);
  void draw_connection(Ui& ui, Box& bar);
  void follow_the_action(const Ui& ui, const connection::News& news);
  void turn_to(v1::Game game);
  bool waits_for_us(v1::Game game) const;
  void report(Ui& ui) const;

  Visit& visit_;
  Toasts toasts_;
  Proof proof_;
  AdventureTab adventure_;
  TableTab table_;
  TrayTab tray_;
  PromptCard room_prompt_;  // For questions of no game, such as a request for a seat.
  People people_;
  LinksDialog links_;
  Sidebar sidebar_;
  v1::Game game_ = v1::GAME_ADVENTURE;
  bool shows_keys_ = false;
  bool is_left_ = false;
  bool follows_ = true;             // For a watcher.
  double last_action_at_ = -never;  // In the game that is shown.
};

}  // namespace gasthaus::desktop
