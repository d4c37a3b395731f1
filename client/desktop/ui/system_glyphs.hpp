#pragma once

#include <SDL_rect.h>

#include <optional>
#include <string>
#include <string_view>

#include "desktop/platform/sdl.hpp"
#include "desktop/platform/stand_ins.hpp"
#include "desktop/ui/theme.hpp"

namespace gasthaus::desktop {

// Gives the bundled fonts the glyphs that they lack, from the system's fonts, as text needs them.
// It belongs to Dear ImGui's current context.
class SystemGlyphs {
 public:
  explicit SystemGlyphs(StandIns& stand_ins);
  SystemGlyphs(const SystemGlyphs&) = delete;
  SystemGlyphs& operator=(const SystemGlyphs&) = delete;

  static SystemGlyphs& current();

  // Call it whenever the fonts have been loaded.
  void begin(const Fonts& fonts, double now);

  // Whether the fonts should be loaded again, to make room.
  bool needs_room(double now) const;

  // The text as Dear ImGui can measure and draw it in this font.
  std::string drawable(ImFont& font, std::string_view text);

  // For text that has its stand-ins already.
  void provide(ImFont& font, std::string_view text);

 private:
  void add(ImFont& font, ImWchar code);
  std::optional<SDL_Rect> take_room(int width, int height);

  StandIns& stand_ins_;
  Fonts fonts_;
  double begun_at_ = 0;
  bool is_full_ = false;
  int count_ = 0;
  SDL_Point next_{};  // In the atlas's spare room, which is filled row by row.
  int row_height_ = 0;
};

}  // namespace gasthaus::desktop
