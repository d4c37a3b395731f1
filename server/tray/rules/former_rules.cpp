#include "tray/rules/former_rules.hpp"

#include <algorithm>
#include <utility>

#include "tray/limits.hpp"

namespace gasthaus::tray {

FormerRules::FormerRules(const stored::v1::FormerRulesTables& tables)
    : rulesets_(tables.earlier_rulesets().begin(), tables.earlier_rulesets().end()) {
  for (const auto& row : tables.kept_sheets()) sheets_[row.sheet()].push_back(row);
}

bool FormerRules::is_changed_by(const stored::v1::TraySecret& fact) {
  return fact.has_sheet_kept() || fact.has_sheet_removed() || fact.has_ruleset_shelved() ||
         fact.has_earlier_ruleset_removed();
}

void FormerRules::apply(const stored::v1::TraySecret& fact) {
  if (fact.has_sheet_kept()) keep(fact.sheet_kept());
  if (fact.has_sheet_removed()) sheets_.erase(fact.sheet_removed());
  if (fact.has_ruleset_shelved()) shelve(fact.ruleset_shelved());
  if (fact.has_earlier_ruleset_removed()) {
    std::erase_if(rulesets_,
                  [&](const auto& row) { return row.number() == fact.earlier_ruleset_removed(); });
  }
}

// An evening of edits to one ruleset must not push out another, so older editions go first.
void FormerRules::shelve(const stored::v1::EarlierRulesetRow& row) {
  rulesets_.push_front(row);
  if (std::cmp_less_equal(rulesets_.size(), max_earlier_rulesets)) return;
  const auto edition = std::find_if(rulesets_.rbegin(), rulesets_.rend(), [&](const auto& each) {
    return std::ranges::count(rulesets_, each.title(), &stored::v1::EarlierRulesetRow::title) > 1;
  });
  rulesets_.erase(std::prev(edition == rulesets_.rend() ? rulesets_.end() : edition.base()));
}

void FormerRules::keep(const stored::v1::KeptSheetRow& row) {
  Sheets& kept = sheets_[row.sheet()];
  std::erase_if(kept, [&](const auto& other) { return other.rules() == row.rules(); });
  kept.push_front(row);
  if (kept.size() > max_kept_sheets) kept.pop_back();
}

FormerRules::Sheets FormerRules::sheets_of(std::uint32_t character) const {
  const auto found = sheets_.find(character);
  return found == sheets_.end() ? Sheets() : found->second;
}

stored::v1::FormerRulesTables FormerRules::tables() const {
  stored::v1::FormerRulesTables tables;
  tables.mutable_earlier_rulesets()->Add(rulesets_.begin(), rulesets_.end());
  for (const auto& [id, kept] : sheets_)
    tables.mutable_kept_sheets()->Add(kept.begin(), kept.end());
  return tables;
}

}  // namespace gasthaus::tray
