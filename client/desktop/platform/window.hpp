#pragma once

#include <string>

#include "desktop/app.hpp"
#include "desktop/platform/sdl.hpp"
#include "desktop/ui/theme.hpp"

namespace gasthaus::desktop {

// The one window, with SDL and Dear ImGui set up for as long as it lives. The screen is laid out in
// points, each of which is scale() pixels wide.
class Window {
 public:
  // Throws std::runtime_error if there is no display.
  explicit Window(const Settings& settings);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  SDL_Renderer* renderer() const { return renderer_.get(); }
  float scale() const { return scale_; }
  double seconds_per_frame() const;

  // For the pointer's position, which SDL gives in units of its own.
  float points_per_unit() const;

  // Follows the window's size and the screen's density. After a change, load the fonts again.
  bool fit_scale();
  Fonts load_fonts();

  void begin_pass(double now);

  // Draws what the last pass laid out.
  void present();

  // Without a room's name, it is the program's alone. A dot in it says that a game waits.
  void set_title(const std::string& room_name, bool waits);
  bool is_hidden() const;
  void zoom(int steps);
  void toggle_full_screen();
  void minimise();

 private:
  float pixels_per_unit() const;

  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> glyphs_;
  std::string title_;
  float zoom_ = 1;
  float scale_ = 0;
  int max_fps_;
  double last_pass_ = 0;
};

}  // namespace gasthaus::desktop
