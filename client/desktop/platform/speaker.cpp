#include "desktop/platform/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include "desktop/platform/sdl.hpp"

namespace gasthaus::desktop {

Speaker::~Speaker() { close(); }

bool Speaker::play(Sound sound, float loudness) {
  if (muted) return false;
  if (device_ == Device::closed) open();
  if (device_ != Device::open) return false;
  last_sound_ = seconds_now();
  int channel = Mix_GroupAvailable(-1);
  if (channel < 0) channel = Mix_GroupOldest(-1);
  Mix_Volume(channel, static_cast<int>(loudness * MIX_MAX_VOLUME));
  return Mix_PlayChannel(channel, chunks_[static_cast<int>(sound)], 0) >= 0;
}

double Speaker::doze(double now) {
  constexpr double seconds_of_silence = 8;
  if (now >= last_sound_ + seconds_of_silence) close();
  return device_ == Device::open ? last_sound_ + seconds_of_silence : never;
}

void Speaker::open() {
  constexpr int samples_per_buffer = 512;
  constexpr int sounds_at_once = 16;
  if (Mix_OpenAudioDevice(samples_per_second, AUDIO_S16SYS, 1, samples_per_buffer, nullptr, 0) !=
      0) {
    device_ = Device::missing;
    return;
  }
  device_ = Device::open;
  Mix_AllocateChannels(sounds_at_once);
  for (int i = 0; i < sound_count; ++i) {
    if (samples_[i].empty()) samples_[i] = synthesise(static_cast<Sound>(i));
    chunks_[i] = Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples_[i].data()),
                                   samples_[i].size() * sizeof(std::int16_t));
  }
}

void Speaker::close() {
  if (device_ != Device::open) return;
  device_ = Device::closed;
  for (Mix_Chunk* chunk : chunks_) Mix_FreeChunk(chunk);
  Mix_CloseAudio();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace gasthaus::desktop
