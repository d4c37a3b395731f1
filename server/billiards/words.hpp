#pragma once

#include <span>
#include <string>

// Pieces of the sentences that the table speaks.
namespace gasthaus::billiards {

// "the white", "the 7".
std::string ball_name(int number);

// "the 3 and the 7".
std::string ball_names(std::span<const int> numbers);

}  // namespace gasthaus::billiards
