#include "desktop/table/table_painter.hpp"

#include <utility>

#include "desktop/table/ball_picture.hpp"
#include "desktop/ui/drawing.hpp"

namespace gasthaus::desktop {
namespace {

std::array<Vec, 4> corners_of_box(Box box) {
  return {box.min(), {box.max().x, box.y}, box.max(), {box.x, box.max().y}};
}

// Straight out from the rail that the point lies nearest to, or furthest beyond.
Vec outward_at(Box surface, Vec point) {
  const std::array<std::pair<float, Vec>, 4> rails{{{point.x - surface.x, {-1, 0}},
                                                    {surface.max().x - point.x, {1, 0}},
                                                    {point.y - surface.y, {0, -1}},
                                                    {surface.max().y - point.y, {0, 1}}}};
  return std::ranges::min(rails, {}, &std::pair<float, Vec>::first).second;
}

}  // namespace

TablePlacement TablePlacement::within(Box box, const v1::TableShape& shape) {
  const float zoom = std::max(0.05F, std::min(box.w / sheet::table.w, box.h / sheet::table.h));
  const Box frame = box.middle(sheet::table.w * zoom, sheet::table.h * zoom);
  const Box surface = frame.inset(sheet::surface.x * zoom);
  const float points_per_metre = surface.w / shape.length();
  return {frame, surface, points_per_metre,
          static_cast<float>(shape.ball_radius()) * points_per_metre};
}

Vec TablePlacement::spare_place(std::uint32_t ball) const {
  const float rail = surface.x - frame.x;
  const float pitch = (surface.w / 2 - rail) / sheet::balls;
  return on_table({surface.x + rail * 0.3F + pitch * (ball + 0.5F), frame.y + rail * 0.36F});
}

void TablePainter::draw_part(Ui& ui, Box part, const std::array<Vec, 4>& corners, Colour tint) {
  if (!sheet_) {
    sheet_.reset(SDL_CreateTextureFromSurface(ui.images.renderer(), theme_.picture()));
    SDL_SetTextureScaleMode(sheet_.get(), SDL_ScaleModeLinear);
  }
  // Half a pixel in, so that no neighbour bleeds over the edge.
  auto source = corners_of_box(part.inset(0.5F * sheet::whole.w / theme_.picture()->w));
  for (Vec& corner : source) corner = {corner.x / sheet::whole.w, corner.y / sheet::whole.h};
  canvas().AddImageQuad(sheet_.get(), corners[0], corners[1], corners[2], corners[3], source[0],
                        source[1], source[2], source[3], tint);
}

void TablePainter::draw_table(Ui& ui, const TablePlacement& placement,
                              const v1::TableShape& shape) {
  draw_part(ui, sheet::table, corners_of_box(placement.frame));
  for (const v1::Pocket& pocket : shape.pockets()) {
    const Vec centre = placement.on_screen(Vec(pocket.x(), pocket.y()));
    const Box cloth = placement.surface;
    const Vec nearest{std::clamp(centre.x, cloth.x, cloth.max().x),
                      std::clamp(centre.y, cloth.y, cloth.max().y)};
    const float half =
        pocket.radius() * placement.points_per_metre * sheet::pocket.w / sheet::pocket_hole;
    const Vec up = unit(centre - nearest) * half;
    const Vec right{-up.y, up.x};
    draw_part(ui, sheet::pocket,
              {centre + up - right, centre + up + right, centre - up + right, centre - up - right});
  }
  for (const v1::Cushion& cushion : shape.cushions()) draw_cushion(placement, cushion);
}

// Fills the strip between the edge that balls touch and the wood.
void TablePainter::draw_cushion(const TablePlacement& placement, const v1::Cushion& cushion) {
  const Box cloth = placement.surface;
  const float depth = cloth.w * sheet::cushion_depth / sheet::surface.w;
  const Box wood = cloth.inset(-depth);
  const Vec from = placement.on_screen(Vec(cushion.x1(), cushion.y1()));
  const Vec to = placement.on_screen(Vec(cushion.x2(), cushion.y2()));
  const Vec out = outward_at(cloth, mix(from, to, 0.5F));
  const auto behind = [&](Vec nose) {
    const auto push = [](float at, float way, float least, float most, float depth_there) {
      if (way < 0 || std::abs(at - least) < 0.01F) return least - depth_there;
      return way > 0 || std::abs(at - most) < 0.01F ? most + depth_there : at;
    };
    return Vec{push(nose.x, out.x, cloth.x, cloth.max().x, depth),
               push(nose.y, out.y, cloth.y, cloth.max().y, depth)};
  };
  const auto source = [&](Vec point) {
    const float inward = std::min(
        {point.x - wood.x, wood.max().x - point.x, point.y - wood.y, wood.max().y - point.y});
    const Box part = sheet::cushion.inset(1);
    return Vec{part.centre().x / sheet::whole.w,
               (part.y + part.h * std::clamp(inward / depth, 0.0F, 1.0F)) / sheet::whole.h};
  };
  const std::array<Vec, 4> strip{behind(from), behind(to), to, from};
  canvas().AddImageQuad(sheet_.get(), strip[0], strip[1], strip[2], strip[3], source(strip[0]),
                        source(strip[1]), source(strip[2]), source(strip[3]));
  canvas().AddLine(from - Vec{0.5F, 0.5F}, to - Vec{0.5F, 0.5F},
                   blend(theme_.colour_at(sheet::cushion, {0.5F, 1}), colour::black, 0.3F), 1.2F);
}

void TablePainter::draw_shadow(Ui& ui, Vec centre, float radius) {
  draw_part(ui, sheet::shadow, corners_of_box(Box::around(centre, Vec{radius, radius} * 4)));
}

void TablePainter::draw_ball(Ui& ui, std::uint32_t ball, Vec centre, float radius,
                             const std::optional<Orientation>& orientation, Colour tint) {
  // About twice as fine as the screen, which smooths the edges.
  const int size = std::clamp(static_cast<int>(std::round(radius * ui.scale / 4)) * 16, 16, 96);
  Picture& picture = balls_[{ball, !orientation, size}];
  const bool is_new = !picture.texture;
  if (is_new) {
    picture.texture.reset(SDL_CreateTexture(ui.images.renderer(), SDL_PIXELFORMAT_RGBA32,
                                            SDL_TEXTUREACCESS_STATIC, size, size));
    SDL_SetTextureBlendMode(picture.texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(picture.texture.get(), SDL_ScaleModeLinear);
  }
  if (std::exchange(picture.orientation, orientation) != orientation || is_new) {
    SDL_UpdateTexture(picture.texture.get(), nullptr,
                      picture_ball(theme_, ball, orientation, size).data(), size * 4);
  }
  const Box box = Box::around(centre, Vec{radius, radius} * 2);
  canvas().AddImage(picture.texture.get(), box.min(), box.max(), {0, 0}, {1, 1}, tint);
  if (orientation) return;
  draw_numeral(centre, radius * (ball < 10 ? 1.5F : 1.25F), std::to_string(ball),
               {ui.fonts.bold, faded(colour::black, (tint >> 24) / 255.0F)});
}

void TablePainter::draw_cue(Ui& ui, Vec tip, Vec butt, float thickness, Colour tint) {
  const Vec along = unit(butt - tip);
  const Vec up = Vec{along.y, -along.x} * (thickness / 2);
  draw_part(ui, sheet::cue, {tip + up, butt + up, butt - up, tip - up}, tint);
}

}  // namespace gasthaus::desktop
