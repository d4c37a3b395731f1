#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "content/tiled/properties.hpp"

// Tiled has no walls of its own, so every engine's authors mark them in other words.
namespace gasthaus::content::tiled {

// What the name or class of a layer, tile or object says, from the weakest to the strongest.
enum class WallName : std::uint8_t {
  denial,     // "No collision", "Collision off", "Trigger"
  none,       // "Ground", "Above collision"
  wall,       // "Walls". On a tile layer these are only pictures of walls, with doors among them.
  solid,      // "Blocked", "Trees with collision"
  collision,  // "Collision", "collisionLayer 2": nothing but marks, which are not drawn.
};

WallName wall_name(std::string_view name);

// If it speaks of collisions, but does not plainly say whether there are any.
void warn_of_unclear_name(const Origin& origin, std::string_view name, Report& report);

// "solid", "collides", "isWalkable" and the like.
bool is_wall_property(std::string_view name);

// Whether these properties make a wall. Nothing if they do not say.
std::optional<bool> wall_by(const Properties& properties, Report& report);

// Whether a class's defaults do. A default of false says nothing: every switch has one.
bool wall_by_default(std::string_view class_name, const Project& project, Report& report);

// By an element's own properties, or else by its class's defaults.
std::optional<bool> wall_by(const Element& element, const Project& project, Report& report);

}  // namespace gasthaus::content::tiled
