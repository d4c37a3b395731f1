#pragma once

#include <ctime>

// Each prints its figures, and says whether they reach their aims.
namespace gasthaus::billiards::bench {

bool measure_speed();
bool measure_strength();

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace gasthaus::billiards::bench
