#include "desktop/ui/theme.hpp"

#include <fmt/core.h>
#include <imgui_freetype.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "base/share_folder.hpp"

namespace gasthaus::desktop {
namespace {

// Pairs of first and last, ended by 0.
constexpr ImWchar latin[] = {0x20, 0x17f, 0x2010, 0x203a, 0x20ac, 0x20ac, 0x2212, 0x2212, 0};
constexpr ImWchar alphabets[] = {0x20,   0x24f,  0x370,  0x4ff,  0x1e00, 0x1eff,
                                 0x2010, 0x205e, 0x20a0, 0x20bf, 0x2190, 0x2195,
                                 0x2212, 0x2265, 0xfffd, 0xfffd, 0};
constexpr ImWchar symbols[] = {0x2100, 0x21ff, 0x25a0, 0x27bf, 0};
constexpr ImWchar numbers[] = {0x20, 0x3f, 0x2212, 0x2212, 0};
// Vollkorn's 1 looks like an I.
constexpr ImWchar all_but_digits[] = {0x20,   0x2f,   0x3a,   0x24f,  0x370, 0x4ff,
                                      0x1e00, 0x1eff, 0x2010, 0x205e, 0};
constexpr ImWchar dashes[] = {0x2013, 0x2013, 0x2212, 0x2212, 0};
constexpr ImWchar placeholder[] = {0xfffd, 0xfffd, 0};
constexpr ImWchar icons[] = {0xf000, 0xf27f, 0};

struct Face {
  const char* file;
  const ImWchar* characters;
  float size;      // Against the font's.
  float drop = 0;  // The same.
};

// The first face sets the height of a line, and each further one fills the gaps of those before.
ImFont* add_font(ImFontAtlas& atlas, float points, float scale, std::initializer_list<Face> faces) {
  ImFont* font = nullptr;
  for (const Face& face : faces) {
    const auto path = share_folder() / "fonts" / face.file;
    if (!std::filesystem::is_regular_file(path)) {
      throw std::runtime_error(
          fmt::format("The font {} is missing. Build the client again.", path.string()));
    }
    ImFontConfig config;
    config.MergeMode = font != nullptr;
    config.GlyphOffset.y = std::round(face.drop * points * scale);
    font = atlas.AddFontFromFileTTF(path.c_str(), std::round(points * face.size * scale), &config,
                                    face.characters);
  }
  font->Scale = 1 / scale;
  return font;
}

}  // namespace

Colour blend(Colour from, Colour to, float share) {
  Colour result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const float level = std::lerp(static_cast<float>(from >> shift & 0xff),
                                  static_cast<float>(to >> shift & 0xff), share);
    result |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return result;
}

Colour colour::of_seat(std::uint32_t seat) {
  constexpr std::array colours{rgb(0xf0b95e), rgb(0x86c5d8), rgb(0xa5d07f), rgb(0xeb9a8a),
                               rgb(0xc7a6e6), rgb(0x7fd1b4), rgb(0xeaa0c4), rgb(0xd9d27a)};
  return seat == 0 ? muted : colours[(seat - 1) % colours.size()];
}

Fonts build_fonts(ImFontAtlas& atlas, float scale) {
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines |
                 ImFontAtlasFlags_NoPowerOfTwoHeight;

  const Face regular{"Cabin-Regular.otf", latin, 1};
  const Face bold{"Cabin-Bold.otf", latin, 1};
  const Face serif{"Vollkorn-SemiBold.ttf", all_but_digits, 1};
  const Face other_letters{"DejaVuSans.ttf", alphabets, 0.88F};
  const Face other_signs{"DejaVuSans.ttf", symbols, 0.88F};
  const Face pictures{"fontawesome-webfont.ttf", icons, 0.74F};
  Fonts fonts;
  fonts.body = add_font(atlas, 20, scale, {regular, other_letters, other_signs, pictures});
  fonts.bold = add_font(atlas, 20, scale, {bold, other_letters, pictures});
  fonts.small = add_font(atlas, 17, scale, {regular, other_letters, pictures});
  fonts.heading = add_font(atlas, 31, scale,
                           {serif,
                            {bold.file, numbers, 0.86F},
                            {other_letters.file, placeholder, 0.7F},
                            {pictures.file, icons, 0.6F}});
  fonts.grand = add_font(atlas, 68, scale, {{serif.file, latin, 1}});
  fonts.figures =
      add_font(atlas, 56, scale, {{bold.file, numbers, 1}, {other_letters.file, dashes, 0.88F}});
  atlas.TexDesiredWidth = scale > 1.5F ? 4096 : 2048;
  fonts.spare = atlas.AddCustomRectRegular(atlas.TexDesiredWidth - 8, scale > 1.5F ? 1024 : 512);
  atlas.Build();
  return fonts;
}

void apply_theme(ImGuiStyle& style) {
  style.WindowPadding = {12, 12};
  style.FramePadding = {10, 7};
  style.ItemSpacing = {gap, gap};
  style.WindowRounding = style.PopupRounding = 10;
  style.FrameRounding = 6;
  style.ScrollbarSize = 10;
  style.WindowBorderSize = style.PopupBorderSize = style.FrameBorderSize = 1;
  style.ChildBorderSize = 0;
  style.AntiAliasedLinesUseTex = false;

  const std::pair<ImGuiCol, Colour> colours[] = {
      {ImGuiCol_Text, colour::text},
      {ImGuiCol_TextDisabled, faded(colour::muted, 0.75F)},
      {ImGuiCol_WindowBg, colour::panel},
      {ImGuiCol_PopupBg, colour::panel},
      {ImGuiCol_Border, colour::line},
      {ImGuiCol_FrameBg, colour::night},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, faded(rgb(0x8a7055), 0.55F)},
      {ImGuiCol_ScrollbarGrabHovered, rgb(0x8a7055)},
      {ImGuiCol_ScrollbarGrabActive, colour::brass},
      {ImGuiCol_Separator, colour::line},
      {ImGuiCol_TextSelectedBg, faded(colour::brass, 0.35F)},
      {ImGuiCol_NavHighlight, 0},
      {ImGuiCol_ModalWindowDimBg, 0}};
  for (const auto& [use, shade] : colours)
    style.Colors[use] = ImGui::ColorConvertU32ToFloat4(shade);
}

}  // namespace gasthaus::desktop
