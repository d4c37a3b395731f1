#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "desktop/table/motion.hpp"
#include "desktop/table/table_theme.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// Where a table lies on the screen.
struct TablePlacement {
  Box frame;
  Box surface;
  float points_per_metre = 1;
  float ball_radius = 0;  // In points.

  // As large as fits into the middle of `box`.
  static TablePlacement within(Box box, const v1::TableShape& shape);

  Vec on_screen(Vec metres) const {
    return {surface.x + metres.x * points_per_metre, surface.max().y - metres.y * points_per_metre};
  }
  Vec on_table(Vec point) const {
    return Vec{point.x - surface.x, surface.max().y - point.y} * (1 / points_per_metre);
  }

  // Where a spare ball waits on the frame, in metres.
  Vec spare_place(std::uint32_t ball) const;
};

// Draws table, balls and cues from the theme's picture.
class TablePainter {
 public:
  explicit TablePainter(const TableTheme& theme) : theme_(theme) {}

  void draw_table(Ui& ui, const TablePlacement& placement, const v1::TableShape& shape);
  void draw_shadow(Ui& ui, Vec centre, float radius);

  // With its number, unless it is given an orientation.
  void draw_ball(Ui& ui, std::uint32_t ball, Vec centre, float radius,
                 const std::optional<Orientation>& orientation, Colour tint = colour::white);

  // From its tip to its butt.
  void draw_cue(Ui& ui, Vec tip, Vec butt, float thickness, Colour tint = colour::white);

 private:
  struct Picture {
    Owned<SDL_Texture> texture;
    std::optional<Orientation> orientation;
  };

  // The corners go clockwise from the part's top left.
  void draw_part(Ui& ui, Box part, const std::array<Vec, 4>& corners, Colour tint = colour::white);
  void draw_cushion(const TablePlacement& placement, const v1::Cushion& cushion);

  const TableTheme& theme_;
  Owned<SDL_Texture> sheet_;
  // By number, whether it is written on the ball, and size.
  std::map<std::tuple<std::uint32_t, bool, int>, Picture> balls_;
};

}  // namespace gasthaus::desktop
