#pragma once

#include <cstddef>
#include <cstdint>

#include "games/game_list.hpp"

namespace gasthaus::tests {

// Planted in what surrounds the server, to show that the checks can fail.
enum class Defect { none, send_before_commit, no_sync };

// What a run went through.
struct Tally {
  std::size_t events = 0;
  std::size_t frames = 0;
  std::size_t crashes = 0;
  std::size_t power_cuts = 0;
  std::size_t disk_failures = 0;

  bool operator==(const Tally&) const = default;
};

// Plays one night in two rooms of a real lobby and store, with all that can go wrong, and then
// checks the server's promises. A broken one is thrown.
Tally play_night(const games::Catalog& catalog, std::uint64_t seed, Defect defect);

}  // namespace gasthaus::tests
