#pragma once

#include "desktop/table/table_painter.hpp"
#include "gasthaus/v1/event.pb.h"

namespace gasthaus::desktop {

// The five counters, on the right half of the top rail, with their names above it.
void draw_counters(Ui& ui, const TablePlacement& placement, const v1::TableCounters& counters);

// The game, its sides and their scores, and who waits to play.
void draw_scoreboard(Ui& ui, Box box, TablePainter& painter, const v1::TableState& state,
                     const v1::Snapshot& room);

}  // namespace gasthaus::desktop
