#pragma once

#include <array>

#include "desktop/platform/sounds.hpp"

struct Mix_Chunk;

namespace gasthaus::desktop {

// Plays sounds if there is a device, and does nothing if there is none. An open device keeps the
// processor busy even in silence, so it is open only around the time when something sounds.
class Speaker {
 public:
  explicit Speaker(bool mute) : muted(mute) {}
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // `loudness` is from 0 to 1. Returns whether it can be heard.
  bool play(Sound sound, float loudness);

  // Closes the device after a silence. Returns when to call again.
  double doze(double now);

  bool muted;

 private:
  enum class Device { closed, open, missing };

  void open();
  void close();

  Device device_ = Device::closed;
  double last_sound_ = 0;
  std::array<std::vector<std::int16_t>, sound_count> samples_;
  std::array<Mix_Chunk*, sound_count> chunks_{};
};

}  // namespace gasthaus::desktop
