#pragma once

#include <string>

#include "content/images/art.hpp"

namespace gasthaus::adventure {
struct Adventure;
}

namespace gasthaus::content {

// An SVG of all maps, their fields, and the passages between them. It needs no other file.
std::string draw_atlas(const adventure::Adventure& adventure, const Images& images);

}  // namespace gasthaus::content
