#pragma once

#include <filesystem>
#include <optional>

#include "content/load_adventure.hpp"
#include "room/catalog.hpp"

namespace gasthaus::room {

struct LoadedCatalog {
  Catalog catalog;
  content::Images images;
};

// The bundled content of `share`, and the adventures in `own_adventures`: one adventure's folder,
// or a folder of those. They come first, and replace bundled ones of the same name. Any fault is a
// refusal.
Outcome<LoadedCatalog> load_catalog(const std::filesystem::path& share,
                                    const std::optional<std::filesystem::path>& own_adventures);

}  // namespace gasthaus::room
