#pragma once

namespace gasthaus::billiards {

// How the latest game against the house for a stake stands, for the seat that began it. It is
// stored by number.
enum class Wager { none = 0, playing = 1, won = 2, lost = 3 };

}  // namespace gasthaus::billiards
