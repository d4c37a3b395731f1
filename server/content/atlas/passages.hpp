#pragma once

#include <vector>

#include "adventure/model/adventure.hpp"

namespace gasthaus::content::atlas {

// A way from one place to another, by a field or a conversation.
struct Passage {
  adventure::Place from;
  adventure::Place to;
  bool two_way = false;
  bool conditional = false;  // It takes more than stepping there: a flag, an hour, a word.
};

// A door and its way back are one passage, and so are doors side by side.
std::vector<Passage> passages_of(const adventure::Adventure& adventure);

}  // namespace gasthaus::content::atlas
