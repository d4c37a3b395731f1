#pragma once

#include <string>
#include <string_view>

#include "content/atlas/layout.hpp"

// The pieces of the drawing. Their classes are those of the style sheet in atlas.cpp.
namespace gasthaus::content::atlas {

inline constexpr double badge_radius = 10;

// Whatever an author wrote, as the content of an element.
std::string svg_text(std::string_view text);

// The attributes of a rectangle or image.
std::string svg_box(Spot corner, Spot size);

std::string svg_words(Spot at, std::string_view style, std::string_view words);
std::string svg_badge(Spot middle, std::string_view colour, std::string_view words);
std::string svg_arrowhead(Spot tip, Spot from, std::string_view colour);
std::string svg_line(const std::string& path, bool conditional, std::string_view colour);

}  // namespace gasthaus::content::atlas
