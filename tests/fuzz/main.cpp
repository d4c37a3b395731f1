// Usage: fuzz --TARGET FILE..., or with libFuzzer's flags and folders if it was built with that.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>

#include "tests/fuzz/targets.hpp"

namespace {

gasthaus::tests::FuzzTarget& chosen_target() {
  static gasthaus::tests::FuzzTarget target;
  return target;
}

}  // namespace

// libFuzzer leaves arguments that begin with two hyphens alone.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::string_view first = *count > 1 ? (*arguments)[1] : "";
  if (first.starts_with("--")) chosen_target() = gasthaus::tests::fuzz_target(first.substr(2));
  if (chosen_target()) return 0;
  std::fputs("Name a target first, as in --formula.\n", stderr);
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target()({reinterpret_cast<const char*>(data), size});
  return 0;
}

#ifndef GASTHAUS_LIBFUZZER
int main(int count, char** arguments) {
  LLVMFuzzerInitialize(&count, &arguments);
  for (int i = 2; i < count; ++i) {
    std::ifstream file(arguments[i], std::ios::binary);
    if (!file) return 2;
    chosen_target()(std::string(std::istreambuf_iterator<char>(file), {}));
  }
}
#endif
