#pragma once

#include <cstdint>
#include <span>

#include "billiards/physics/shot.hpp"
#include "gasthaus/v1/table.pb.h"

// Between the physics and the protocol.
namespace gasthaus::billiards {

v1::TableShape shape_message(const Table& table);

// `shot` was simulated from `before`, with its paths kept. The message lasts until the last ball
// has stopped: nobody need wait for one that only turns on the spot.
v1::Shot shot_message(const Table& table, std::span<const Ball> before, const Shot& shot,
                      std::int64_t start_ms);

// When its balls come to rest.
std::int64_t end_ms(const v1::Shot& shot);

Stroke stroke_in(const v1::Shoot& shoot);
v1::Shoot shoot_message(const Stroke& stroke);

}  // namespace gasthaus::billiards
