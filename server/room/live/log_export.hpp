#pragma once

#include <functional>
#include <string>

#include "room/live/group_commit.hpp"
#include "room/viewer.hpp"

namespace gasthaus::room {

// Makes the JSON of a room's dice log up to `last_turn`, and calls `done` on the loop. It reads a
// page of history for each commit and works on the pool, so that play goes on meanwhile.
void export_dice_log(const std::string& room, const Viewer& viewer, std::uint64_t last_turn,
                     GroupCommit& commit, Worker& pool,
                     std::move_only_function<void(Outcome<std::string>)> done);

}  // namespace gasthaus::room
