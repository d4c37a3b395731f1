#include "billiards/words.hpp"

#include <algorithm>
#include <vector>

namespace gasthaus::billiards {

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  return text;
}

std::string ball_name(int number) {
  return number == 0 ? "the white" : "the " + std::to_string(number);
}

std::string ball_names(std::span<const int> numbers) {
  std::vector<std::string> names(numbers.size());
  std::ranges::transform(numbers, names.begin(), ball_name);
  return listed(names);
}

std::string counted(int count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace gasthaus::billiards
