#include "tests/simulated_party/winter_guest.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "content/load_adventure.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {

adventure::Adventure load_winter_guest() {
  const auto loaded = content::load_adventure(
      source_folder() / "server/data/adventures/winter-guest", build_folder() / "share/gasthaus");
  if (!loaded.adventure) throw std::runtime_error(loaded.report.text());
  return *loaded.adventure;
}

std::string winter_guest_walkthrough() {
  std::ostringstream text;
  text << std::ifstream(source_folder() / "tests/winter_guest/walkthrough.txt").rdbuf();
  return text.str();
}

}  // namespace gasthaus::tests
