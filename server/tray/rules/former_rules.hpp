#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "gasthaus/stored/v1/tray.pb.h"

namespace gasthaus::tray {

// What changes of the rules have set aside: rulesets that were replaced, and each character's
// sheets under the rules that it has known. Both come newest first.
class FormerRules {
 public:
  using Rulesets = std::deque<stored::v1::EarlierRulesetRow>;
  using Sheets = std::deque<stored::v1::KeptSheetRow>;

  explicit FormerRules(const stored::v1::FormerRulesTables& tables);

  static bool is_changed_by(const stored::v1::TraySecret& fact);
  void apply(const stored::v1::TraySecret& fact);
  stored::v1::FormerRulesTables tables() const;

  const Rulesets& rulesets() const { return rulesets_; }
  // The first, if there is one, is what the present sheet was carried over from.
  Sheets sheets_of(std::uint32_t character) const;

 private:
  void shelve(const stored::v1::EarlierRulesetRow& row);
  void keep(const stored::v1::KeptSheetRow& row);

  Rulesets rulesets_;
  std::map<std::uint32_t, Sheets> sheets_;
};

}  // namespace gasthaus::tray
