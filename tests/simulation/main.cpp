#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "games/load_catalog.hpp"
#include "tests/simulation/night.hpp"
#include "tests/support/folders.hpp"

int main(int count, char** arguments) {
  using namespace gasthaus;
  using tests::Defect;
  const std::string_view mode = count > 3 ? arguments[3] : "";
  const Defect defect = mode == "send-before-commit" ? Defect::send_before_commit
                        : mode == "no-sync"          ? Defect::no_sync
                                                     : Defect::none;
  if (count < 3 || (defect == Defect::none && !mode.empty() && mode != "twice")) {
    fmt::print(stderr, "Usage: simulation FIRST_SEED SEEDS [twice|send-before-commit|no-sync]\n");
    return 2;
  }
  const std::uint64_t first = std::strtoull(arguments[1], nullptr, 10);
  const std::uint64_t seeds = std::strtoull(arguments[2], nullptr, 10);
  spdlog::set_level(seeds == 1 ? spdlog::level::info : spdlog::level::off);
  const auto content = games::load_catalog(tests::build_folder() / "share/gasthaus", {}).value();

  tests::Tally sum;
  std::uint64_t failed = 0;
  for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
    try {
      const tests::Tally tally = play_night(content.catalog, seed, defect);
      if (mode == "twice" && tally != play_night(content.catalog, seed, defect)) {
        throw std::runtime_error("A second run went differently.");
      }
      sum.events += tally.events;
      sum.crashes += tally.crashes;
      sum.power_cuts += tally.power_cuts;
      sum.disk_failures += tally.disk_failures;
    } catch (const std::exception& error) {
      fmt::print("Seed {}: {:.2000}\n", seed, error.what());
      ++failed;
    }
  }
  fmt::print(
      "{} of {} seeds failed. The others had {} events, {} crashes, {} power cuts and {} "
      "failed disk operations.\n",
      failed, seeds, sum.events, sum.crashes, sum.power_cuts, sum.disk_failures);
  return failed == 0 ? 0 : 1;
}
