#pragma once

#include <array>
#include <string_view>

namespace gasthaus::adventure {

enum class Talent { sixth_sense, disarm, sneak, pickpocket };

// As authors write them, in the order of the enum.
inline constexpr std::array<std::string_view, 4> talent_names{"sixth_sense", "disarm", "sneak",
                                                              "pickpocket"};

}  // namespace gasthaus::adventure
