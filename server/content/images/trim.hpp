#pragma once

#include <string>
#include <string_view>

#include "adventure/model/adventure.hpp"
#include "content/images/art.hpp"

namespace gasthaus::content {

// Replaces each large sheet, in the adventure's sprites, with two copies that are blank but for the
// tiles in use: one with those of the opening scene, and one with the rest. Their paths are like
// "/art/SHEET-COPY.png". Every tile keeps its place, so the whole sheet stays in `images` and can
// stand in for any copy, such as one that a replay names from before the adventure was edited.
void trim_sheets(adventure::Adventure& adventure, Images& images);

// The path of the sheet that `path` is a trimmed copy of, or else `path` itself.
std::string whole_sheet_of(std::string_view path);

}  // namespace gasthaus::content
