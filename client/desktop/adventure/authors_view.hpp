#pragma once

#include "desktop/adventure/map_scene.hpp"
#include "gasthaus/v1/workshop.pb.h"

// What an author sees of the adventure that the server reloads as it is saved.
namespace gasthaus::desktop {

// Each field's outline and name, and its flags when the pointer rests on it.
void draw_fields(Ui& ui, Box box, const MapPlacement& placement, const v1::Workshop& workshop);

// Down the left of the box, those that are set first.
void draw_flags(Ui& ui, Box box, const v1::Workshop& workshop);

// The errors of an edit that was not taken, or else any warnings if `with_warnings`. They are cut
// off the top of the box.
void draw_edit_faults(Ui& ui, Box& box, const v1::Workshop& workshop, bool with_warnings);

}  // namespace gasthaus::desktop
