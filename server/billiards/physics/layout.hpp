#pragma once

#include <span>
#include <vector>

#include "billiards/physics/random.hpp"
#include "billiards/physics/shot.hpp"

// Putting balls on a table. Whatever is added keeps the balls sorted by number.
namespace gasthaus::billiards {

inline constexpr int white = 0;
inline constexpr int highest_ball = 15;

// Null if it is not there.
const Ball* find_ball(std::span<const Ball> balls, int number);
std::vector<int> numbers_of(std::span<const Ball> balls);

// The numbers from `first` to `last`.
std::vector<int> numbers_from(int first, int last);

// Another ball that `ball` would overlap, or null.
const Ball* ball_in_the_way(const Table& table, std::span<const Ball> balls, const Ball& ball);

// Moves the ball of this number, or adds it. Checks nothing.
void put(Balls& balls, const Ball& ball);
void take_off(Balls& balls, int number);

// The white ball on the head spot, and `numbers` from the foot spot on in rows of these lengths.
Balls racked(const Table& table, std::span<const int> numbers, std::span<const int> rows);

// The same with a touching triangle, for 7, 11 or 16 balls in all.
Balls triangle(const Table& table, int count);

Balls scattered(const Table& table, std::span<const int> numbers, Random& random);

// On the foot spot, or else on the long string behind it, touching the ball in the way. If there is
// no room up to the foot cushion, in front of the spot.
void spot(const Table& table, Balls& balls, int number);

// On the open cloth at `wanted`, or else at a free place nearby with an x of `max_x` at most.
void put_near(const Table& table, Balls& balls, int number, Vec wanted, double max_x = never);

// The same layout on another table: stretched to its size, with balls moved that would not fit.
Balls carried_over(const Table& from, const Table& to, std::span<const Ball> balls);

}  // namespace gasthaus::billiards
