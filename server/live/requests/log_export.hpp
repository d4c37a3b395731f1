#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "live/group_commit.hpp"
#include "room/room.hpp"

namespace gasthaus::live {

// A server has one. Each long log that is being made in one piece holds a copy, which counts them.
using LargeExports = std::shared_ptr<std::monostate>;

// Makes the JSON of a room's dice log as it is now, and calls `done` on the loop. It reads a page
// of history for each commit and works on the pool, so that play goes on meanwhile. `range` is
// "first" or the `next` of the range before. Without it, the log comes whole if it fits.
void export_dice_log(const std::string& id, const room::Room& room, const room::Viewer& viewer,
                     const std::optional<std::string>& range, GroupCommit& commit, Worker& pool,
                     const LargeExports& large_exports,
                     std::move_only_function<void(Outcome<std::string>)> done);

}  // namespace gasthaus::live
