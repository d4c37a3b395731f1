// Plays and audits the first SHOTS of an endless list of random shots, and prints a hash of all
// their results. Fails on any fault, or if the hash is not HASH.
//
//   billiards_soak SHOTS [HASH]
//
// It needs nothing but the physics and the standard library, so that any compiler can build it.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "billiards_soak/audit.hpp"
#include "billiards_soak/scenes.hpp"

namespace gasthaus::billiards::soak {
namespace {

std::uint64_t hash_of(const Shot& shot, std::uint64_t hash) {
  const auto add = [&](double value) {
    hash = (std::rotl(hash, 23) ^ std::bit_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
  };
  add(shot.duration);
  for (const Ball& ball : shot.balls) {
    add(ball.position.x);
    add(ball.position.y);
  }
  for (const ShotEvent& event : shot.events) {
    for (const int number : {static_cast<int>(event.kind), event.ball, event.other}) add(number);
    add(event.time);
    add(event.speed);
  }
  return hash;
}

bool run(std::uint64_t shots, const char* expected_hash) {
  std::uint64_t hash = 0;
  std::uint64_t faults = 0;
  std::uint64_t steps = 0;
  int longest = 0;
  for (std::uint64_t number = 0; number < shots; ++number) {
    const Scene scene = scene_number(number);
    const Shot shot = simulate(scene.physics, scene.balls, scene.stroke, Paths::kept);
    if (const std::string_view fault = fault_in(scene, shot); !fault.empty()) {
      std::cerr << "Shot " << number << ": " << fault << ".\n";
      ++faults;
    }
    hash = hash_of(shot, hash);
    steps += shot.steps;
    longest = std::max(longest, shot.steps);
  }
  std::cout << shots << " shots, " << faults << " faults, " << steps / shots
            << " steps on average and " << longest << " at most, hash " << std::hex << hash << '\n';
  if (expected_hash != nullptr && hash != std::strtoull(expected_hash, nullptr, 16)) {
    std::cerr << "The hash should be " << expected_hash << ".\n";
    return false;
  }
  return faults == 0;
}

}  // namespace
}  // namespace gasthaus::billiards::soak

int main(int argc, char** argv) {
  const std::uint64_t shots = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 0;
  if (shots == 0) {
    std::cerr << "Usage: billiards_soak SHOTS [HASH]\n";
    return 2;
  }
  return gasthaus::billiards::soak::run(shots, argc > 2 ? argv[2] : nullptr) ? 0 : 1;
}
