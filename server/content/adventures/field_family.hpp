#pragma once

#include <array>
#include <string_view>

#include "adventure/model/field_class.hpp"

namespace gasthaus::content {

// Field classes that share a colour, in Tiled and in a drawing of the maps.
struct FieldFamily {
  std::string_view name;
  std::string_view colour;
};

inline constexpr std::array<FieldFamily, 7> field_families{{{"Ways", "#4fc3f7"},
                                                            {"People and trade", "#ffd54f"},
                                                            {"Finds", "#7ee787"},
                                                            {"Dangers", "#ff6b5e"},
                                                            {"Gates", "#d7a0ff"},
                                                            {"Texts and flags", "#ffffff"},
                                                            {"Markers", "#a8b0b8"}}};

const FieldFamily& family_of(const adventure::FieldClass& type);

}  // namespace gasthaus::content
