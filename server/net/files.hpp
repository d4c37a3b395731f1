#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "content/load_adventure.hpp"
#include "net/site.hpp"

namespace gasthaus::net {

// The browser client and the art. All is read into memory at the start, so no request ever names a
// file on the disk.
class Files {
 public:
  Files(const std::filesystem::path& web_folder, const content::Images& images);

  void add_images(const content::Images& images);

  std::optional<Response> find(const Request& request) const;

 private:
  struct File {
    Response response;
    std::string etag;
  };

  void add(const std::string& path, std::string_view extension,
           std::shared_ptr<const std::string> bytes, std::string cache_control);

  std::map<std::string, File> files_;
};

}  // namespace gasthaus::net
