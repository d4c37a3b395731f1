#pragma once

#include <deque>
#include <optional>
#include <string>

#include "desktop/adventure/cells.hpp"
#include "desktop/ui/ui.hpp"

namespace gasthaus::desktop {

// Where a map lies on the screen, in points.
struct MapPlacement {
  Vec origin;  // The top left corner of cell 0, 0.
  Vec cell;    // The size of one.

  Box box_of(Vec place) const {
    return Box::at(origin + Vec{place.x * cell.x, place.y * cell.y}, cell);
  }
  Box box_of(Cell place) const { return box_of(Vec(place.x, place.y)); }
  Cell cell_at(Vec point) const;
};

// The map around the party, which walks in single file and is followed by the camera.
class MapScene {
 public:
  // Draws into `box`, with the party in the middle of all but its last `covered` points. Returns
  // the cell that was clicked, if one was.
  std::optional<Cell> draw(Ui& ui, Box box, float covered, const v1::AdventureView& adventure,
                           v1::Direction facing);

  // Of the last draw().
  const MapPlacement& placement() const { return placement_; }

  void zoom(int steps) { zoom_steps_ = std::clamp(zoom_steps_ + steps, -2, 4); }

 private:
  void follow(Ui& ui, const v1::AdventureView& adventure);
  float darkness_now(Ui& ui, float wanted);
  Vec place_in_file(Ui& ui, std::size_t rank) const;
  MapPlacement aim_camera(Ui& ui, Box box, float covered, const v1::MapView& map);
  void draw_party(Ui& ui, const MapPlacement& placement, const v1::AdventureView& adventure,
                  v1::Direction facing) const;

  MapPlacement placement_;
  std::string map_;
  std::deque<Cell> trail_;  // Newest first.
  double stepped_at_ = -never;
  double arrived_at_ = -never;
  int zoom_steps_ = 0;
  float covered_from_ = 0;
  float covered_to_ = 0;
  double covered_at_ = -never;
  float darkness_from_ = 0;
  float darkness_to_ = 0;
  double darkness_at_ = -never;
};

// All that is explored of one map, fitted into the box, with a ring where the party is.
void draw_whole_map(Ui& ui, Box box, const v1::MapView& map, const v1::Place& party);

}  // namespace gasthaus::desktop
