#pragma once

#include "adventure/model/adventure.hpp"
#include "content/catalogue.hpp"
#include "content/toml.hpp"

namespace gasthaus::content {

// Reads adventure.toml into an adventure that has its id and the default formulas, and enters its
// items and enemies into the catalogue. That must know the texts and the ground of all maps.
void read_adventure_file(const Toml& top, Catalogue& catalogue, adventure::Adventure& adventure);

}  // namespace gasthaus::content
