#pragma once

#include <optional>

#include "adventure/prover/route.hpp"
#include "adventure/script/solo.hpp"

namespace gasthaus::adventure::prover {

// Lines that take the game along the route. Each has been played, and has brought about what its
// leg says. Nothing if the real party cannot be made to follow it.
std::optional<Names> script_for(const Route& route, const Space& space, const Solo& beginning,
                                Meter& meter);

}  // namespace gasthaus::adventure::prover
