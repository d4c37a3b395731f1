#pragma once

#include <optional>
#include <span>

#include "desktop/table/motion.hpp"

// The cue is a line from a ball's centre. The ball moves away from its end, the faster the longer
// it is. All is in metres.
namespace gasthaus::desktop {

// The length that gives full speed: a quarter of the table, or with Power a quarter of that.
float longest_line(const v1::TableShape& shape, bool power);

// The line towards the pointer, which stops growing at `longest`.
Vec line_towards(Vec ball, Vec pointer, float longest);

v1::Shoot shot_for(std::uint32_t ball, Vec line, float longest, double full_speed);

// The line that somebody who aims this shot has drawn, without Power.
Vec line_for(const v1::Shoot& shot, const v1::TableState& state);

// The nearest ball whose centre is within `reach` of the point.
std::optional<std::uint32_t> ball_at(std::span<const BallInView> balls, Vec point, float reach);

// Null if it is not among them.
const BallInView* find_ball(std::span<const BallInView> balls, std::uint32_t number);

// How far the ball goes in this direction before it touches another, or the table's edge.
float free_run(const v1::TableShape& shape, std::span<const BallInView> balls,
               const BallInView& ball, Vec direction);

}  // namespace gasthaus::desktop
