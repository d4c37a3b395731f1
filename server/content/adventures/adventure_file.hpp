#pragma once

#include "adventure/model/adventure.hpp"
#include "content/adventures/definitions.hpp"
#include "content/files/toml.hpp"

namespace gasthaus::content {

// Reads adventure.toml into an adventure that has its id and the default formulas, and enters its
// items and enemies into the definitions. Those must know the texts and the places of all maps.
void read_adventure_file(const Toml& top, Definitions& definitions,
                         adventure::Adventure& adventure);

}  // namespace gasthaus::content
