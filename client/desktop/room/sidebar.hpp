#pragma once

#include <map>
#include <set>
#include <string>

#include "desktop/room/log_line.hpp"
#include "desktop/room/toasts.hpp"
#include "desktop/room/visit.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// Who is here, the log of story, rolls and chat, and the line to type in.
class Sidebar {
 public:
  Sidebar(Visit& visit, Toasts& toasts) : visit_(visit), toasts_(toasts) {}

  void take(const connection::News& news, Withheld withheld);
  void draw(Ui& ui, Box box);

 private:
  void draw_people(Ui& ui, Box& box);
  void draw_log(Ui& ui, Box box);
  void draw_line(Ui& ui, const v1::Event& event, const LogLine& line);
  void draw_input(Ui& ui, Box box);
  void send_typed(const Ui& ui);

  Visit& visit_;
  Toasts& toasts_;
  float people_height_ = 0;

  // By seq. A line that is out of sight only takes up its height.
  std::map<std::uint64_t, float> line_heights_;
  float line_width_ = 0;
  std::set<std::uint64_t> opened_rolls_;
  Withheld withheld_;
  bool jump_to_end_ = true;

  std::string typed_;
  std::string sent_;  // Comes back into the line if it is refused.
  std::uint64_t sent_id_ = 0;
};

}  // namespace gasthaus::desktop
