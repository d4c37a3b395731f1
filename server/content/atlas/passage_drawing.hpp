#pragma once

#include <string>
#include <vector>

#include "content/atlas/layout.hpp"

namespace gasthaus::content::atlas {

// Those between two maps are numbered, from the start outward.
std::string svg_passages(std::vector<Passage> passages, const Layout& layout);

}  // namespace gasthaus::content::atlas
