#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"
#include "base/text.hpp"

namespace gasthaus::adventure {
struct Adventure;
}

namespace gasthaus::room {

struct RulesetFile;

// The adventures or the rulesets that a server offers.
template <class Content>
struct CatalogSection {
  struct Entry {
    std::string id;
    std::string title;
    std::shared_ptr<const Content> content;
  };

  std::string noun;
  std::vector<Entry> entries;  // The first is the default.

  // In any letter case. An empty id finds the default.
  Outcome<const Entry*> find(std::string_view id) const {
    std::string ids;
    for (const Entry& entry : entries) {
      if (id.empty() || fold(entry.id) == fold(id)) return &entry;
      ids += (ids.empty() ? "" : ", ") + entry.id;
    }
    return refuse("no_such_" + noun, "This server has no " + noun + " '" + std::string(id) +
                                         "'. It has: " + ids + ".");
  }
};

// What is wrong with an adventure's files, a line for each fault.
struct Faults {
  std::vector<std::string> errors;
  std::vector<std::string> warnings;

  bool operator==(const Faults&) const = default;
};

// All but the rulesets may change while the server runs, and may be read only on the loop.
struct Catalog {
  CatalogSection<adventure::Adventure> adventures{"adventure"};
  CatalogSection<RulesetFile> rulesets{"ruleset"};

  bool watched = false;                  // By an AdventureWatch.
  std::map<std::string, Faults> faults;  // Of each watched adventure's last edit, by its id.
};

}  // namespace gasthaus::room
