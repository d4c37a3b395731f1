#pragma once

#include <map>
#include <set>
#include <string>

#include "desktop/dice/proof.hpp"
#include "desktop/room/log_line.hpp"
#include "desktop/room/toasts.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// The log of story, rolls and chat, or the watchers' chat in its place, and the line to type in.
class Sidebar {
 public:
  Sidebar(Visit& visit, Toasts& toasts, const Proof& proof)
      : visit_(visit), toasts_(toasts), proof_(proof) {}

  void take(const connection::News& news, Withheld withheld);
  void draw(Ui& ui, Box box);

  // A message for all players.
  bool is_typing() const { return is_typing_; }

 private:
  void draw_pages(Ui& ui, Box& box);
  void turn_page(bool to_watchers);
  bool writes_to_watchers() const { return among_watchers_ || !visit_.plays(); }
  void draw_log(Ui& ui, Box box);
  void draw_line(Ui& ui, const v1::Event& event, const LogLine& line);
  void draw_input(Ui& ui, Box box);
  void send_typed(const Ui& ui);

  Visit& visit_;
  Toasts& toasts_;
  const Proof& proof_;
  bool among_watchers_ = false;
  std::uint64_t read_of_watchers_ = 0;  // A seq.

  // By seq. A line that is out of sight only takes up its height.
  std::map<std::uint64_t, float> line_heights_;
  float line_width_ = 0;
  std::set<std::uint64_t> opened_rolls_;
  Withheld withheld_;
  bool jump_to_end_ = true;

  std::string typed_;
  bool is_typing_ = false;
  std::string sent_;  // Comes back into the line if it is refused.
  std::uint64_t sent_id_ = 0;
};

}  // namespace gasthaus::desktop
