#pragma once

#include <vector>

#include "desktop/adventure/map_scene.hpp"

// Night, and the lamps and the torch that shine in it.
namespace gasthaus::desktop {

struct Lamp {
  Vec place;    // In cells, from the top left corner of cell 0, 0.
  float reach;  // The same.
};

// From 0 in daylight to 1.
float darkness_of(v1::Light light, const v1::Clock& clock);

// Those whose light may fall between these two cells.
std::vector<Lamp> lamps_around(const v1::MapView& map, Cell first, Cell last);

// Darkens what has been drawn in the box. `torch` is the party's place, as a lamp's is given.
void draw_night(Ui& ui, Box box, const v1::MapView& map, const MapPlacement& placement,
                float darkness, Vec torch);

}  // namespace gasthaus::desktop
