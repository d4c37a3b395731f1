#include "desktop/platform/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gasthaus::desktop {
namespace {

// A struck body rings at a few pitches, each of which dies away.
struct Ring {
  double hertz;
  double strength;
  double half_life;
  double start = 0;
};

std::vector<Ring> rings_of(Sound sound) {
  switch (sound) {
    case Sound::cue:
      return {{620, 1, 0.006}, {1240, 0.6, 0.004}, {210, 0.5, 0.012}};
    case Sound::ball:
      return {{2650, 1, 0.004}, {4100, 0.7, 0.003}, {1500, 0.4, 0.005}, {6200, 0.3, 0.002}};
    case Sound::cushion:
      return {{130, 1, 0.018}, {235, 0.6, 0.012}, {420, 0.25, 0.007}};
    case Sound::pocket:
      return {{170, 1, 0.02},           {310, 0.5, 0.014},      {120, 0.7, 0.03, 0.09},
              {900, 0.25, 0.005, 0.09}, {140, 0.4, 0.03, 0.19}, {1900, 0.15, 0.004, 0.27}};
    case Sound::dice:
      return {{1900, 1, 0.004},          {700, 0.5, 0.008},       {2300, 0.7, 0.004, 0.07},
              {1700, 0.8, 0.004, 0.16},  {650, 0.4, 0.008, 0.16}, {2100, 0.5, 0.003, 0.23},
              {1800, 0.35, 0.003, 0.28}, {2200, 0.2, 0.003, 0.32}};
  }
  return {};
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  constexpr int half_lives_heard = 10;
  std::vector<double> wave;
  for (const Ring& ring : rings_of(sound)) {
    const auto first = static_cast<std::size_t>(ring.start * samples_per_second);
    const auto count =
        static_cast<std::size_t>(ring.half_life * half_lives_heard * samples_per_second);
    wave.resize(std::max(wave.size(), first + count));
    for (std::size_t i = 0; i < count; ++i) {
      const double time = static_cast<double>(i) / samples_per_second;
      wave[first + i] += ring.strength * std::exp2(-time / ring.half_life) *
                         std::sin(2 * std::numbers::pi * ring.hertz * time);
    }
  }
  const double peak =
      std::abs(std::ranges::max(wave, {}, [](double level) { return std::abs(level); }));
  std::vector<std::int16_t> samples;
  samples.reserve(wave.size());
  for (const double level : wave)
    samples.push_back(static_cast<std::int16_t>(level / peak * 24000));
  return samples;
}

float loudness_of(float speed) {
  constexpr float loudest_speed = 5;
  return std::pow(std::clamp(speed / loudest_speed, 0.0F, 1.0F), 0.7F);
}

}  // namespace gasthaus::desktop
