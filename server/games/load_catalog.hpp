#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "content/load_adventure.hpp"
#include "games/catalog.hpp"

namespace gasthaus::games {

struct LoadedCatalog {
  Catalog catalog;
  content::Images images;
};

// `place` itself if it has an adventure.toml, or else those of its folders that have one.
std::vector<std::filesystem::path> adventure_folders(const std::filesystem::path& place);

// What becomes of one of the operator's adventures that has faults. One that is left out is logged,
// and is in AdventureCatalog::faults.
enum class IfFaulty { refuse, leave_out };

// The bundled content of `share`, and the adventures in `own_adventures`: one adventure's folder,
// or a folder of those. They come first, and replace bundled ones of the same name. Any other fault
// is a refusal.
Outcome<LoadedCatalog> load_catalog(const std::filesystem::path& share,
                                    const std::optional<std::filesystem::path>& own_adventures,
                                    IfFaulty if_faulty = IfFaulty::refuse);

}  // namespace gasthaus::games
