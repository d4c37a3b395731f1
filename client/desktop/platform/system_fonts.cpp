#include "desktop/platform/system_fonts.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>

namespace gasthaus::desktop {
namespace {

template <class T, class Free>
auto freed_by(T* object, Free free) {
  return std::unique_ptr<T, Free>(object, free);
}

// Cairo's colours are already multiplied by their alpha.
void take_pixels(TextBitmap& bitmap, const std::vector<std::uint32_t>& painted) {
  for (const std::uint32_t pixel : painted) {
    const std::uint32_t alpha = pixel >> 24;
    const auto level = [&](int shift) -> std::uint8_t {
      return alpha == 0 ? 255 : std::min(255U, (pixel >> shift & 0xff) * 255 / alpha);
    };
    bitmap.pixels.push_back({level(16), level(8), level(0), static_cast<std::uint8_t>(alpha)});
    if (alpha > 64 && std::min({level(16), level(8), level(0)}) < 230) bitmap.is_coloured = true;
  }
}

}  // namespace

TextBitmap bitmap_of(std::string_view text, float pixels_per_em, bool bold) {
  const auto context =
      freed_by(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
  const auto options = freed_by(cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  const auto font = freed_by(pango_font_description_from_string(bold ? "Sans Bold" : "Sans"),
                             pango_font_description_free);
  pango_font_description_set_absolute_size(font.get(), pixels_per_em * PANGO_SCALE);
  const auto layout = freed_by(pango_layout_new(context.get()), g_object_unref);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));

  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  PangoRectangle ink;
  PangoRectangle logical;
  pango_layout_line_get_pixel_extents(line, &ink, &logical);
  // Marks that are stacked high would cover other lines.
  const int reach = static_cast<int>(pixels_per_em * 1.3F);
  const int top = std::max(ink.y, -reach);
  const int bottom = std::min(ink.y + ink.height, reach / 2);
  TextBitmap bitmap{ink.x, top, ink.width, std::max(0, bottom - top), logical.width};
  if (bitmap.width * bitmap.height == 0) return {.advance = logical.width};

  std::vector<std::uint32_t> painted(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  const auto surface =
      freed_by(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(painted.data()),
                                                   CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height,
                                                   bitmap.width * 4),
               cairo_surface_destroy);
  const auto pen = freed_by(cairo_create(surface.get()), cairo_destroy);
  cairo_set_source_rgb(pen.get(), 1, 1, 1);
  cairo_move_to(pen.get(), -bitmap.left, -bitmap.top);
  pango_cairo_show_layout_line(pen.get(), line);
  cairo_surface_flush(surface.get());
  take_pixels(bitmap, painted);
  return bitmap;
}

}  // namespace gasthaus::desktop
