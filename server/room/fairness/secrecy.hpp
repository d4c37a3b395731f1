#pragma once

#include <optional>

#include "gasthaus/v1/audience.pb.h"

namespace gasthaus::room {

// Absent for an open roll. A hidden one goes to this audience, and others learn only that it was
// made. If the audience is nobody, they learn not even that until the next entry of the log.
using Secrecy = std::optional<v1::Audience>;

// What the hosts may not see is not theirs to reveal.
inline bool is_whisper(const v1::Audience& audience) {
  return !audience.hosts() && !audience.seats().empty();
}

}  // namespace gasthaus::room
