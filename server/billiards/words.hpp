#pragma once

#include <span>
#include <string>
#include <string_view>

// Pieces of the sentences that the table speaks.
namespace gasthaus::billiards {

// "Ada, Ben and Cleo".
std::string listed(std::span<const std::string> items);

// "the white", "the 7".
std::string ball_name(int number);

// "the 3 and the 7".
std::string ball_names(std::span<const int> numbers);

// "1 point", "2 points".
std::string counted(int count, std::string_view noun);

}  // namespace gasthaus::billiards
