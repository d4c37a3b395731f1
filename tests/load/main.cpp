#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdlib>
#include <exception>
#include <string_view>

#include "tests/load/trials.hpp"

namespace {

using namespace gasthaus::tests;

struct Trial {
  std::string_view name;
  void (*run)(int size);
  std::string_view about;
};

constexpr Trial trials[] = {
    {"kills", kill_under_load, "N times kill -9 under mixed play, and then look for losses"},
    {"soak", play_for_long, "N minutes of mixed play, with groups coming and going"},
    {"rolls", measure_rolls, "N rooms of four who roll dice"},
    {"relay", measure_relay, "N rooms of four in Colyseus, which relays 100 bytes"},
    {"idle", measure_idling, "N connections that do nothing"},
    {"audience", measure_audience, "One room with N watchers"},
    {"rooms", measure_many_rooms, "N stored rooms, against a tenth of that"},
    {"history", measure_long_history, "A room with N events, against a tenth of that"},
};

}  // namespace

int main(int count, char** arguments) {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  for (const Trial& trial : trials) {
    if (count != 3 || arguments[1] != trial.name) continue;
    try {
      trial.run(std::atoi(arguments[2]));
      return 0;
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      return 1;
    }
  }
  fmt::print(stderr, "Usage: load TRIAL N. Each starts a server of its own, on loopback.\n");
  for (const Trial& trial : trials) fmt::print(stderr, "  {:9} {}\n", trial.name, trial.about);
  return 2;
}
