#pragma once

#include <algorithm>
#include <array>

#include "gasthaus/v1/tray.pb.h"

namespace gasthaus::desktop {

struct ExposureWords {
  v1::Exposure exposure;
  const char* title;
  const char* about;
};

// From the least that others know to the most.
inline constexpr std::array<ExposureWords, 3> exposures{
    {{v1::EXPOSURE_UNSEEN, "Unseen", "Players and watchers know nothing of it"},
     {v1::EXPOSURE_UNSPECIFIED, "Name only",
      "Others see its name. Checks against it have no odds, and its side of them is sealed"},
     {v1::EXPOSURE_OPEN, "Open", "Odds and rolls against it show its values to everybody"}}};

inline const ExposureWords& words_for(v1::Exposure exposure) {
  const auto* const found = std::ranges::find(exposures, exposure, &ExposureWords::exposure);
  return found == exposures.end() ? exposures[1] : *found;
}

}  // namespace gasthaus::desktop
