#include "desktop/platform/sdl.hpp"

#include <chrono>

namespace gasthaus::desktop {

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace gasthaus::desktop
