#pragma once

#include <SDL_events.h>
#include <SDL_mouse.h>
#include <imgui.h>

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "desktop/platform/stand_ins.hpp"

namespace gasthaus::desktop {

// The key or the press of the left button that one pass has to deal with, if any.
struct Stroke {
  SDL_Keycode key = SDLK_UNKNOWN;             // By its cap.
  SDL_Scancode place = SDL_SCANCODE_UNKNOWN;  // By where it is on the keyboard.
  int modifiers = KMOD_NONE;
  bool repeat = false;
  std::optional<double> clicked_after;  // The earliest that the button can have gone down.
};

// Takes SDL's events and hands them to Dear ImGui one a pass, so that none is lost or reordered
// however quickly they come. Needs a Window.
class Input {
 public:
  Input();
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  // Ends gather() from any thread.
  static std::function<void()> waker();

  // Sleeps until `earliest`, and then on until there is an event or it is `latest`.
  void gather(double earliest, double latest);

  // Whether anything came in since the last call.
  bool take_stirred();

  bool has_strokes() const { return !events_.empty(); }
  Stroke feed_next(float points_per_unit);

  // After each pass: to Dear ImGui a key is down for one pass, and the system does the repeating.
  void release_keys();

  // Keys pressed and mouse buttons released so far.
  int strokes_fed() const { return strokes_fed_; }

  StandIns& stand_ins() { return stand_ins_; }

  void quit() { quit_ = true; }
  bool wants_to_quit() const { return quit_; }

 private:
  struct Queued {
    SDL_Event event;
    double came_after;
  };

  void take(const SDL_Event& event, double came_after);
  Stroke feed_key(const SDL_KeyboardEvent& key);
  void show_cursor();

  std::deque<Queued> events_;
  double polled_at_ = 0;
  std::array<SDL_Cursor*, 3> cursors_{};
  ImGuiMouseCursor shown_cursor_ = ImGuiMouseCursor_Arrow;
  StandIns stand_ins_;
  std::string clipboard_;
  int strokes_fed_ = 0;
  bool stirred_ = true;
  bool quit_ = false;
};

}  // namespace gasthaus::desktop
