#include "desktop/platform/sounds.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "desktop/platform/sdl.hpp"
#include "desktop/platform/speaker.hpp"

namespace gasthaus::desktop {
namespace {

TEST(Sounds, AreLouderWhenHarder) {
  EXPECT_EQ(loudness_of(0), 0);
  EXPECT_LT(loudness_of(0.1F), loudness_of(1));
  EXPECT_LT(loudness_of(1), loudness_of(4));
  EXPECT_EQ(loudness_of(12), 1);
}

TEST(Sounds, RingAndDieAwayWithoutAClick) {
  for (int i = 0; i < sound_count; ++i) {
    const auto samples = synthesise(static_cast<Sound>(i));
    EXPECT_GT(std::ranges::max(samples), 10000);
    EXPECT_EQ(samples.front(), 0);
    EXPECT_LT(std::abs(samples.back()), 100);
  }
}

TEST(Speaker, CarriesOnWithoutADevice) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
  Speaker speaker(false);
  EXPECT_FALSE(speaker.play(Sound::ball, 1));
  EXPECT_EQ(speaker.doze(seconds_now()), never);
}

TEST(Speaker, HoldsTheDeviceOnlyAroundASound) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  Speaker speaker(true);
  EXPECT_FALSE(speaker.play(Sound::ball, 1));
  speaker.muted = false;
  for (int round = 0; round < 2; ++round) {
    const double before = seconds_now();
    EXPECT_TRUE(speaker.play(Sound::ball, 1));
    EXPECT_EQ(speaker.doze(speaker.doze(before)), never);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  }
}

}  // namespace
}  // namespace gasthaus::desktop
