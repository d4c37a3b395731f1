#include "desktop/ui/system_glyphs.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "desktop/platform/system_fonts.hpp"

namespace gasthaus::desktop {
namespace {

constexpr int most_system_glyphs = 8000;

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

SystemGlyphs::SystemGlyphs(StandIns& stand_ins) : stand_ins_(stand_ins) {
  ImGui::GetIO().UserData = this;
}

SystemGlyphs& SystemGlyphs::current() {
  return *static_cast<SystemGlyphs*>(ImGui::GetIO().UserData);
}

void SystemGlyphs::begin(const Fonts& fonts, double now) {
  fonts_ = fonts;
  begun_at_ = now;
  is_full_ = false;
  next_ = {};
  count_ = row_height_ = 0;
}

bool SystemGlyphs::needs_room(double now) const {
  // What is on the screen may not fit even then.
  constexpr double seconds_between_loads = 10;
  return is_full_ && now > begun_at_ + seconds_between_loads;
}

std::string SystemGlyphs::drawable(ImFont& font, std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string result = stand_ins_.put_in(text, StandIns::Private::keep);
  provide(font, result);
  return result;
}

void SystemGlyphs::provide(ImFont& font, std::string_view text) {
  while (!text.empty() && !is_full_) {
    unsigned code = 0;
    text.remove_prefix(std::max(1, ImTextCharFromUtf8(&code, text.begin(), text.end())));
    if (code >= 0xa0 && font.FindGlyphNoFallback(code) == nullptr) add(font, code);
  }
}

void SystemGlyphs::add(ImFont& font, ImWchar code) {
  const bool bold = &font != fonts_.body && &font != fonts_.small;
  // The bundled fonts rise about one em above their baseline.
  const TextBitmap bitmap = bitmap_of(stand_ins_.original_of(code), font.Ascent, bold);
  const std::optional<SDL_Rect> room = take_room(bitmap.width, bitmap.height);
  is_full_ = !room;
  if (is_full_) return;
  const ImFontAtlas& atlas = *font.ContainerAtlas;
  if (!bitmap.pixels.empty()) {
    SDL_UpdateTexture(static_cast<SDL_Texture*>(atlas.TexID), &*room, bitmap.pixels.data(),
                      bitmap.width * 4);
  }
  const float top = std::round(font.Ascent) + bitmap.top;
  const ImVec2 texel = atlas.TexUvScale;
  font.AddGlyph(nullptr, code, bitmap.left, top, bitmap.left + room->w, top + room->h,
                room->x * texel.x, room->y * texel.y, (room->x + room->w) * texel.x,
                (room->y + room->h) * texel.y, bitmap.advance);
  font.Glyphs.back().Colored = bitmap.is_coloured;
  font.BuildLookupTable();
}

std::optional<SDL_Rect> SystemGlyphs::take_room(int width, int height) {
  const ImFontAtlasCustomRect& spare = *ImGui::GetIO().Fonts->GetCustomRectByIndex(fonts_.spare);
  if (next_.x + width > spare.Width) next_ = {0, next_.y + std::exchange(row_height_, 0)};
  if (width > spare.Width || next_.y + height > spare.Height || ++count_ > most_system_glyphs) {
    return std::nullopt;
  }
  const SDL_Rect room{spare.X + next_.x, spare.Y + next_.y, width, height};
  next_.x += width + 1;
  row_height_ = std::max(row_height_, height + 1);
  return room;
}

}  // namespace gasthaus::desktop
