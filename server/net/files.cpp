#include "net/files.hpp"

#include <fstream>
#include <sstream>
#include <utility>

#include "base/bytes.hpp"

namespace gasthaus::net {
namespace {

constexpr const char* content_security_policy =
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'";

std::string_view media_type(std::string_view extension) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".map", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".ttf", "font/ttf"},
      {".otf", "font/otf"},
      {".woff2", "font/woff2"}};
  for (const auto& [known, type] : types) {
    if (extension == known) return type;
  }
  return "application/octet-stream";
}

std::shared_ptr<const std::string> read_whole(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return std::make_shared<const std::string>(std::move(bytes).str());
}

}  // namespace

Files::Files(const std::filesystem::path& web_folder, const content::Images& images) {
  add_images(images);
  if (!std::filesystem::is_directory(web_folder)) return;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(web_folder)) {
    if (!entry.is_regular_file()) continue;
    const std::filesystem::path name = entry.path().lexically_relative(web_folder);
    const std::string extension = name.extension();
    const std::string page = name.stem() == "index" ? "/" : "/" + name.stem().string();
    add(extension == ".html" ? page : "/assets/" + name.string(), extension,
        read_whole(entry.path()), "no-cache");
  }
}

void Files::add_images(const content::Images& images) {
  for (const auto& [path, bytes] : images) {
    if (!files_.contains(path)) add(path, ".png", bytes, "max-age=31536000, immutable");
  }
}

void Files::add(const std::string& path, std::string_view extension,
                std::shared_ptr<const std::string> bytes, std::string cache_control) {
  const std::string etag = '"' + to_hex(sha256(*bytes).substr(0, 16)) + '"';
  files_[path] = {{.content_type = std::string(media_type(extension)),
                   .body = std::move(bytes),
                   .headers = {{"ETag", etag},
                               {"Cache-Control", std::move(cache_control)},
                               {"Content-Security-Policy", content_security_policy},
                               {"Referrer-Policy", "same-origin"}}},
                  etag};
}

std::optional<Response> Files::find(const Request& request) const {
  const auto file = files_.find(request.path.starts_with("/r/") ? "/" : request.path);
  if (file == files_.end()) return std::nullopt;
  Response response = file->second.response;
  if (request.if_none_match == file->second.etag) {
    response.status = 304;
    response.body = nullptr;
  }
  return response;
}

}  // namespace gasthaus::net
