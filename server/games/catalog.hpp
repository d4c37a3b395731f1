#pragma once

#include "adventure/catalog.hpp"

namespace gasthaus::tray {
struct RulesetFile;
}

namespace gasthaus::games {

// The content that a server offers for its games.
struct Catalog {
  adventure::AdventureCatalog adventures;
  CatalogSection<tray::RulesetFile> rulesets{"ruleset"};  // These never change.
};

}  // namespace gasthaus::games
