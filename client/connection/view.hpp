#pragma once

#include "gasthaus/v1/event.pb.h"

namespace gasthaus::connection {

// More than a snapshot brings, so that a player can scroll back.
inline constexpr int max_log_lines = 1000;

// Brings a snapshot up to date. An event of an unknown kind changes nothing but the log.
void apply(v1::Snapshot& snapshot, const v1::Event& event);

// With one that was asked for. It may be ahead of the events, so it adds no sheet.
void replace_sheet(v1::Snapshot& snapshot, const v1::Sheet& sheet);

}  // namespace gasthaus::connection
