#pragma once

#include <optional>

#include "adventure/script/solo.hpp"
#include "prover/script/route.hpp"

namespace gasthaus::adventure::prover {

// Lines that take the game along the route. Each has been played, and has brought about what its
// leg says. Nothing if the real party cannot be made to follow it.
std::optional<Names> script_for(const Route& route, const StateSpace& space, const Solo& beginning,
                                WorkCounter& meter);

}  // namespace gasthaus::adventure::prover
