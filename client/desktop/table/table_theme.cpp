#include "desktop/table/table_theme.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "base/share_folder.hpp"
#include "desktop/platform/images.hpp"

namespace gasthaus::desktop {
namespace {

std::filesystem::path usual_theme() {
  const char* config = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  std::filesystem::path own;
  if (home != nullptr) own = std::filesystem::path(home) / ".config";
  if (config != nullptr && *config == '/') own = config;
  own /= "gasthaus/table.png";
  std::error_code ignored;
  return own.is_absolute() && exists(own, ignored) ? own : share_folder() / "themes/table.png";
}

}  // namespace

TableTheme TableTheme::load(const std::string& file) {
  constexpr int narrowest = 256;
  constexpr int widest = 4096;
  const std::string path = file.empty() ? usual_theme().string() : file;
  TableTheme theme;
  theme.picture_ = read_picture(SDL_RWFromFile(path.c_str(), "rb"));
  if (!theme.picture_) {
    throw std::runtime_error(
        fmt::format("The table's picture {} cannot be read: {}.", path, SDL_GetError()));
  }
  const int width = theme.picture_->w;
  const int height = theme.picture_->h;
  if (width < narrowest || width > widest ||
      std::abs(height - width * sheet::whole.h / sheet::whole.w) > 1) {
    throw std::runtime_error(
        fmt::format("The table's picture {} is {} by {} pixels. It must be {} by {}, or in that "
                    "proportion and from {} to {} wide.",
                    path, width, height, sheet::whole.w, sheet::whole.h, narrowest, widest));
  }
  return theme;
}

std::uint32_t TableTheme::colour_at(Box part, Vec point) const {
  const float zoom = picture_->w / sheet::whole.w;
  const auto pixel = [zoom](float begin, float size, float share, int limit) {
    return std::min(limit - 1,
                    static_cast<int>((begin + size * std::clamp(share, 0.0F, 0.999F)) * zoom));
  };
  const auto* row = static_cast<const char*>(picture_->pixels) +
                    pixel(part.y, part.h, point.y, picture_->h) * picture_->pitch;
  return reinterpret_cast<const std::uint32_t*>(row)[pixel(part.x, part.w, point.x, picture_->w)];
}

}  // namespace gasthaus::desktop
