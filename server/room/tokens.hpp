#pragma once

#include <string>

#include "base/bytes.hpp"
#include "room/turn.hpp"

namespace gasthaus::room {

inline constexpr std::size_t token_bytes = 16;

inline std::string new_token(const RandomBytes& random) { return to_hex(random(token_bytes)); }

// Those of a room's three links.
struct Tokens {
  std::string host;
  std::string play;
  std::string watch;
};

inline Tokens new_tokens(const RandomBytes& random) {
  return {new_token(random), new_token(random), new_token(random)};
}

}  // namespace gasthaus::room
