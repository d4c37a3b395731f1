#pragma once

#include "adventure/state/situation.hpp"
#include "gasthaus/v1/workshop.pb.h"

namespace gasthaus::adventure {

// The fields of the party's map, and all flags. These are secrets from all but an author.
v1::Workshop workshop_message(const Situation& situation);

}  // namespace gasthaus::adventure
