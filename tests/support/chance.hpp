#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>

namespace gasthaus::tests {

// All of a run's randomness.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }

  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

  std::string bytes(std::size_t count) {
    std::string drawn(count, '\0');
    for (char& byte : drawn) byte = static_cast<char>(random_());
    return drawn;
  }

 private:
  std::mt19937_64 random_;
};

}  // namespace gasthaus::tests
