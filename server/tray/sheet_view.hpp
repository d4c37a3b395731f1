#pragma once

#include <span>

#include "dice/sheet.hpp"
#include "gasthaus/v1/tray.pb.h"

// Sheets as clients get them: the ruleset's texts once, and only numbers for each character.
namespace gasthaus::tray {

v1::Outline outline_of(const dice::Ruleset& rules);

// It has no id.
dice::Result<v1::Sheet> sheet_view(const dice::Sheet& sheet, const dice::Ruleset& rules);

// The partial sheet that leads from one view to the next, when `entered` has been set. If all that
// follows from those entries is too much for a small event, it has only them, and is `outdated`.
v1::Sheet changes_between(const v1::Sheet& before, const v1::Sheet& after,
                          std::span<const dice::Entry> entered);

// Null if there is none.
const v1::SheetLine* line_for(const dice::Entry& entry,
                              const google::protobuf::RepeatedPtrField<v1::SheetLine>& lines);

v1::Titled titled(const dice::Named& named);

// SheetPart lists the parts in the same order, after the one for "unspecified".
inline v1::SheetPart to_message(dice::Part part) {
  return static_cast<v1::SheetPart>(static_cast<int>(part) + 1);
}
inline dice::Part from_message(v1::SheetPart part) { return static_cast<dice::Part>(part - 1); }

}  // namespace gasthaus::tray
