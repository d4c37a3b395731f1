#pragma once

#include <cstdint>
#include <vector>

namespace gasthaus::desktop {

enum class Sound { cue, ball, cushion, pocket, dice };
inline constexpr int sound_count = 5;
inline constexpr int samples_per_second = 44100;

// One channel, at full loudness.
std::vector<std::int16_t> synthesise(Sound sound);

// From 0 to 1, for a contact at this many metres a second.
float loudness_of(float speed);

}  // namespace gasthaus::desktop
