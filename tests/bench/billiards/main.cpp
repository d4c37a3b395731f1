#include <fmt/core.h>

#include <string_view>

#include "billiards/measures.hpp"

int main(int argc, char** argv) {
  namespace bench = gasthaus::billiards::bench;
  const std::string_view what = argc == 2 ? argv[1] : "";
  if (what == "speed") return bench::measure_speed() ? 0 : 1;
  if (what == "strength") return bench::measure_strength() ? 0 : 1;
  fmt::print(stderr, "Usage: billiards_bench speed|strength\n");
  return 2;
}
