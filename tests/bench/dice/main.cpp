// dice_bench roll FORMULA   prints how many times a CPU second it is parsed and rolled, log and all
// dice_bench odds FORMULA   prints the CPU seconds and the peak megabytes for its exact odds

#include <fmt/core.h>
#include <sys/resource.h>

#include <ctime>

#include "dice/odds.hpp"
#include "dice/roll.hpp"

namespace {

namespace dice = gasthaus::dice;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void measure_rolls(std::string_view text) {
  constexpr int batch = 10'000;
  constexpr double seconds = 0.5;
  const std::string seed = dice::seed_from_text("bench");
  const double start = cpu_seconds();
  std::uint64_t turn = 0;
  double sum = 0;
  while (cpu_seconds() - start < seconds) {
    for (int i = 0; i < batch; ++i) {
      const dice::Formula formula = dice::Formula::parse(text).value();
      sum +=
          static_cast<double>(dice::roll(formula, {}, dice::SeededFaces(seed, turn++, 0))->total);
    }
  }
  const auto rolls = static_cast<double>(turn);
  fmt::print("{{\"rate\": {}, \"mean\": {}}}\n", rolls / (cpu_seconds() - start), sum / rolls);
}

void measure_odds(std::string_view text) {
  const auto odds =
      dice::odds(dice::Formula::parse(text).value(), {}, dice::command_budget).value();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{{\"seconds\": {}, \"megabytes\": {}, \"totals\": {}}}\n", cpu_seconds(),
             usage.ru_maxrss / 1024, odds.totals.size());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  (std::string_view(argv[1]) == "odds" ? measure_odds : measure_rolls)(argv[2]);
}
