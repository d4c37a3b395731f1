#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gasthaus::content {

// Folded, and without digits and signs: "Wall_Layer 2" and "wallLayer" are "wall" and "layer".
std::vector<std::string> words_in(std::string_view name);

// "collides" becomes "colides".
std::string without_doubles(std::string word);

// Whether `written`, which is near to `meant`, is a slip of the hand and no word of the author's
// own: letters are swapped, doubled or left out, as in "soild", but not replaced, as in "night".
// Both are folded.
bool is_slip(std::string_view written, std::string_view meant);

}  // namespace gasthaus::content
