#include "desktop/room/kept_seats.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace gasthaus::desktop {

std::filesystem::path state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "gasthaus";
  const char* home = std::getenv("HOME");
  return home != nullptr ? std::filesystem::path(home) / ".local/state/gasthaus" : "";
}

// The server's address plays no part, as it may change. The link's token does, so a seat is shown
// only to a server that made the link.
std::filesystem::path KeptSeats::file_for(const connection::Link& link,
                                          std::string_view name) const {
  const std::string key = link.room + '\n' + link.token + '\n' + fold(trim(name));
  return folder_ / "seats" / to_hex(sha256(key)).substr(0, 32);
}

std::string KeptSeats::find(const connection::Link& link, std::string_view name) const {
  std::string token;
  if (!folder_.empty()) std::ifstream(file_for(link, name)) >> token;
  return is_utf8(token) ? token : "";
}

bool KeptSeats::keep(const connection::Link& link, std::string_view name,
                     std::string_view token) const {
  if (folder_.empty()) return false;
  const std::filesystem::path file = file_for(link, name);
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  std::string draft = file.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());  // With mode 0600.
  if (descriptor < 0) return false;
  const bool written = write(descriptor, token.data(), token.size()) == std::ssize(token);
  const bool kept =
      close(descriptor) == 0 && written && std::rename(draft.c_str(), file.c_str()) == 0;
  if (!kept) std::filesystem::remove(draft, ignored);
  return kept;
}

}  // namespace gasthaus::desktop
