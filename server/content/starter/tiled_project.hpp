#pragma once

#include <string>

// Tells Tiled of our classes, so that it shows their properties, defaults and menus.
namespace gasthaus::content {

// A .tiled-project. It names objecttypes.xml, which must lie beside it.
std::string tiled_project();

// The classes of objects and tiles once more, where Tiled 1.8 looks for them.
std::string tiled_object_types();

}  // namespace gasthaus::content
