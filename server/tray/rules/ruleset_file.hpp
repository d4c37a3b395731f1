#pragma once

#include <memory>
#include <string>

#include "base/catalog_section.hpp"
#include "base/refusal.hpp"
#include "dice/ruleset.hpp"
#include "gasthaus/v1/tray.pb.h"

namespace gasthaus::tray {

// A ruleset, with the text that it was read from.
struct RulesetFile {
  std::string id;  // Empty unless it is bundled.
  std::string toml;
  dice::Ruleset rules;
  v1::Outline outline;
};

using SharedRuleset = std::shared_ptr<const RulesetFile>;
using RulesetCatalog = CatalogSection<RulesetFile>;

// Refused as `invalid_ruleset`, with every fault and its line.
Outcome<SharedRuleset> read_ruleset_file(std::string id, std::string toml);

Outcome<SharedRuleset> ruleset_from(const v1::SetRuleset& source, const RulesetCatalog& catalog);

}  // namespace gasthaus::tray
