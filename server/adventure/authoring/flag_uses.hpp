#pragma once

#include "adventure/model/adventure.hpp"

namespace gasthaus::adventure {

// Every flag that a field or a topic names, and all that is done with it anywhere.
ByName<FlagUse> flag_uses(const Adventure& adventure);

}  // namespace gasthaus::adventure
