#include "room/tray/change_of_rules.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "room/tray/intent.hpp"
#include "room/tray/tray_view.hpp"

namespace gasthaus::room {
namespace {

bool is_bundled(const RulesetFile& ruleset, const Catalog& catalog) {
  return std::ranges::any_of(catalog.rulesets.entries, [&](const auto& entry) {
    return entry.content->toml == ruleset.toml;
  });
}

void shelve_present_rules(const RulesetFile& next, TrayTurn& turn) {
  for (const auto& row : turn.tray.former().rulesets()) {
    if (row.toml() != next.toml) continue;
    stored::v1::TraySecret fact;
    fact.set_earlier_ruleset_removed(row.number());
    turn.record(std::move(fact));
    break;
  }
  const SharedRuleset& present = turn.tray.ruleset();
  if (!present || present->toml == next.toml || is_bundled(*present, turn.tray.catalog())) return;
  stored::v1::TraySecret fact;
  stored::v1::EarlierRulesetRow& row = *fact.mutable_ruleset_shelved();
  row.set_number(static_cast<std::uint32_t>(turn.turn.number()));
  row.set_title(present->rules.title);
  row.set_replaced_ms(turn.turn.context().now_ms);
  row.set_toml(present->toml);
  turn.record(std::move(fact));
}

void keep_sheet(CharacterId id, const std::string& title, const dice::Sheet& sheet,
                TrayTurn& turn) {
  stored::v1::TraySecret fact;
  fact.mutable_sheet_kept()->set_sheet(id);
  fact.mutable_sheet_kept()->set_rules(title);
  *fact.mutable_sheet_kept()->mutable_entries()->mutable_entries() = to_rows(id, sheet);
  turn.record(std::move(fact));
}

// Under rules of another title, a character has the sheet that it last had under those, if any.
void carry_sheet_over(CharacterId id, const dice::Ruleset& old_rules, TrayTurn& turn) {
  const FormerRules::Sheets kept = turn.tray.former().sheets_of(id);
  const std::string& old_title = kept.empty() ? old_rules.title : kept.front().rules();
  dice::Sheet whole = dice::with_changes(
      old_rules, kept.empty() ? dice::Sheet() : to_sheet(kept.front().entries().entries()),
      turn.tray.characters().at(id).sheet);
  const dice::Ruleset& rules = turn.tray.rules();
  if (rules.title != old_title) {
    keep_sheet(id, old_title, whole, turn);
    const auto known = std::ranges::find(kept, rules.title, &stored::v1::KeptSheetRow::rules);
    if (known != kept.end()) whole = to_sheet(known->entries().entries());
  }
  keep_sheet(id, rules.title, whole, turn);
  turn.set_sheet(id, dice::carried_over(rules, whole));
}

bool can_be_rolled(const v1::CheckRequest& request, const TrayState& tray) {
  v1::Roll trial;
  trial.set_request(request.id());
  const auto intent = intent_of(trial, {.id = request.seat()}, tray);
  return intent && variables_of(*intent->attempt, tray.rules(), intent->sheet) &&
         request.waiting() == (open_choice(tray, request.attempt()) != nullptr);
}

}  // namespace

void adopt(const RulesetFile& ruleset, TrayTurn& turn) {
  const SharedRuleset old = turn.tray.ruleset();
  shelve_present_rules(ruleset, turn);
  stored::v1::TraySecret fact;
  fact.mutable_ruleset_set()->set_id(ruleset.id);
  fact.mutable_ruleset_set()->set_toml(ruleset.toml);
  turn.record(std::move(fact));
  turn.turn.record(ruleset_event(turn.tray));
  turn.turn.record(outline_event(turn.tray));
  for (const auto& [id, character] : turn.tray.characters()) carry_sheet_over(id, old->rules, turn);
  for (const auto& [id, row] : std::map(turn.tray.requests())) {
    const bool stays =
        old->rules.title == ruleset.rules.title && can_be_rolled(row.request(), turn.tray);
    if (!stays) turn.close_request(id);
  }
}

SharedRuleset other_edition(const TrayState& tray) {
  for (const auto& bundled : tray.catalog().rulesets.entries) {
    if (bundled.id == tray.ruleset()->id && bundled.content != tray.ruleset())
      return bundled.content;
  }
  return nullptr;
}

}  // namespace gasthaus::room
