#include "desktop/room/kept_seats.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace gasthaus::desktop {
namespace {

bool replace_privately(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  std::string draft = file.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());  // With mode 0600.
  if (descriptor < 0) return false;
  const bool written = write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes);
  const bool kept =
      close(descriptor) == 0 && written && std::rename(draft.c_str(), file.c_str()) == 0;
  if (!kept) std::filesystem::remove(draft, ignored);
  return kept;
}

}  // namespace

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
  return !folder_.empty() && replace_privately(file_for(link, name), token);
}

void KeptSeats::keep_dice_notes(const connection::Link& link, const v1::FairnessView& fairness,
                                const v1::Contribute& contribution) const {
  if (folder_.empty()) return;
  std::string name = link.room;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  const std::filesystem::path file = folder_ / "dice" / (name + ".txt");
  std::string notes;
  std::ifstream earlier(file);
  for (std::string line; std::getline(earlier, line);) {
    if (!line.starts_with("head ")) notes += line + '\n';
  }
  const auto note = [&](const std::string& line) {
    if (!notes.contains(line)) notes += line + '\n';
  };
  note("commitment " + fairness.commitment());
  if (contribution.commitment() == fairness.commitment())
    note("contribution " + contribution.contribution());
  note(fmt::format("head {} at {}", fairness.head().hash(), fairness.head().index()));
  replace_privately(file, notes);
}

}  // namespace gasthaus::desktop
