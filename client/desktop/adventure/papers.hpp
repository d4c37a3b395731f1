#pragma once

#include <string>

#include "desktop/ui/ui.hpp"
#include "gasthaus/v1/adventure.pb.h"

namespace gasthaus::desktop {

// What the party has written down, each in a dialog: its journal, and its maps.
struct Papers {
  bool journal_is_open = false;
  bool atlas_is_open = false;
  std::string sought;  // Only journal entries with these words are shown.
  std::string map;     // The one that is spread out.
};

void draw_papers(Ui& ui, Papers& papers, const v1::AdventureView& adventure);

}  // namespace gasthaus::desktop
