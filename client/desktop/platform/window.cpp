#include "desktop/platform/window.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace gasthaus::desktop {
namespace {

// In points.
constexpr int usual_width = 1280;
constexpr int usual_height = 800;
constexpr float least_width = 800;
constexpr float least_height = 540;

constexpr float zoom_step = 0.25F;

template <class T>
T* opened(T* result) {
  if (result != nullptr) return result;
  throw std::runtime_error(fmt::format("The window cannot be opened: {}.", SDL_GetError()));
}

void start_video() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // Left to itself, SDL falls back on a driver that shows nothing, and the program seems to hang.
  const bool has_display =
      SDL_Init(SDL_INIT_VIDEO) == 0 && std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen";
  if (!has_display) {
    throw std::runtime_error(
        "There is no display to open a window on. Run this on a desktop, or open the link in a "
        "browser.");
  }
}

// X11 counts in pixels however small they are, and tells their density on the side.
float zoom_for_density() {
  float dots_per_inch = 0;
  const bool counts_pixels = std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
  if (!counts_pixels || SDL_GetDisplayDPI(0, nullptr, &dots_per_inch, nullptr) != 0) return 1;
  return std::clamp(std::floor(dots_per_inch / 96 * 2) / 2, 1.0F, 3.0F);
}

std::array<int, 2> first_size(float zoom) {
  SDL_Rect screen{0, 0, usual_width, usual_height};
  SDL_GetDisplayUsableBounds(0, &screen);
  return {std::min(static_cast<int>(usual_width * zoom), screen.w),
          std::min(static_cast<int>(usual_height * zoom), screen.h)};
}

void draw_list(SDL_Renderer* renderer, ImDrawList& list, float scale) {
  for (ImDrawVert& vertex : list.VtxBuffer)
    vertex.pos = {vertex.pos.x * scale, vertex.pos.y * scale};
  const auto pixels = [scale](float points) {
    return static_cast<int>(std::lround(points * scale));
  };
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& edges = command.ClipRect;
    const SDL_Rect clip{pixels(edges.x), pixels(edges.y), pixels(edges.z) - pixels(edges.x),
                        pixels(edges.w) - pixels(edges.y)};
    if (clip.w <= 0 || clip.h <= 0) continue;
    SDL_RenderSetClipRect(renderer, &clip);
    if (command.UserCallback != nullptr) {
      command.UserCallback(&list, &command);
    } else if (command.ElemCount > 0) {
      const ImDrawVert& first = list.VtxBuffer[command.VtxOffset];
      constexpr int stride = sizeof(ImDrawVert);
      SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.TextureId), &first.pos.x,
                            stride, reinterpret_cast<const SDL_Color*>(&first.col), stride,
                            &first.uv.x, stride, list.VtxBuffer.Size - command.VtxOffset,
                            &list.IdxBuffer[command.IdxOffset], command.ElemCount,
                            sizeof(ImDrawIdx));
    }
  }
}

}  // namespace

Window::Window(const Settings& settings) : max_fps_(settings.max_fps) {
  start_video();
  zoom_ = settings.scale > 0 ? settings.scale : zoom_for_density();
  const auto [width, height] =
      settings.window_size[0] > 0 ? settings.window_size : first_size(zoom_);
  window_.reset(
      opened(SDL_CreateWindow("Gasthaus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                              height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
  SDL_SetWindowMinimumSize(window_.get(), 320, 320);
  renderer_.reset(opened(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;  // A blinking cursor would need frames for ever.
  apply_theme(ImGui::GetStyle());
}

Window::~Window() {
  ImGui::DestroyContext();
  glyphs_.reset();
  renderer_.reset();
  window_.reset();
  SDL_Quit();
}

double Window::seconds_per_frame() const {
  if (max_fps_ > 0) return 1.0 / max_fps_;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  // A little short, so that the display's own beat sets the pace where it has one.
  return 0.9 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

float Window::pixels_per_unit() const {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window_.get(), &units, nullptr);
  SDL_GetRendererOutputSize(renderer(), &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<float>(pixels) / units : 1;
}

float Window::points_per_unit() const { return pixels_per_unit() / scale_; }

bool Window::fit_scale() {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  // A small window shows everything smaller, in steps, so that dragging seldom reloads the fonts.
  const float most = std::floor(std::min(width / least_width, height / least_height) * 8) / 8;
  const float scale = std::max(0.375F, std::min(zoom_ * pixels_per_unit(), most));
  return std::exchange(scale_, scale) != scale;
}

Fonts Window::load_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const Fonts fonts = build_fonts(atlas, scale_);
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  glyphs_.reset(opened(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGBA32,
                                         SDL_TEXTUREACCESS_STATIC, width, height)));
  SDL_UpdateTexture(glyphs_.get(), nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(glyphs_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(glyphs_.get(), SDL_ScaleModeLinear);
  atlas.SetTexID(glyphs_.get());
  atlas.ClearTexData();
  return fonts;
}

void Window::begin_pass(double now) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {width / scale_, height / scale_};
  io.DeltaTime = std::clamp(now - std::exchange(last_pass_, now), 1e-4, 10.0);
  ImGui::NewFrame();
}

void Window::present() {
  if (is_hidden()) return;
  SDL_RenderSetClipRect(renderer(), nullptr);
  SDL_SetRenderDrawColor(renderer(), colour::night & 0xff, colour::night >> 8 & 0xff,
                         colour::night >> 16 & 0xff, 0xff);
  SDL_RenderClear(renderer());
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) draw_list(renderer(), *data.CmdLists[i], scale_);
  SDL_RenderPresent(renderer());
}

void Window::set_title(const std::string& room_name, bool waits) {
  const std::string title =
      room_name.empty() ? "Gasthaus" : fmt::format("{}{} – Gasthaus", waits ? "● " : "", room_name);
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::zoom(int steps) {
  zoom_ = std::clamp(std::round(scale_ / pixels_per_unit() / zoom_step + steps) * zoom_step, 0.5F,
                     4.0F);
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::minimise() { SDL_MinimizeWindow(window_.get()); }

}  // namespace gasthaus::desktop
