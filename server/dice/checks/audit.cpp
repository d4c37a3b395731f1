#include "dice/checks/audit.hpp"

#include <algorithm>
#include <array>

#include "dice/checks/judge.hpp"
#include "dice/checks/setup.hpp"

namespace gasthaus::dice {
namespace {

// Holding everything at once makes every formula count.
Sheet sheet_with_everything(const Ruleset& ruleset) {
  Sheet sheet;
  for (const auto& condition : ruleset.conditions) sheet.set(Part::condition, condition.id, 1);
  for (const auto& gear : ruleset.gear) sheet.set(Part::gear, gear.id, 1);
  for (const auto& calling : ruleset.classes) sheet.set(Part::class_level, calling.id, 1);
  for (const auto& ability : ruleset.abilities) sheet.set(Part::ability, ability.id, 1);
  return sheet;
}

// The variables that a formula may read at some point of a check.
struct Scope {
  Variables names;
  std::vector<std::string> labels;

  void add(std::initializer_list<std::string> more) {
    for (const std::string& name : more) names[name];
  }

  void add_dice_of(const Check& check) {
    std::ranges::copy(check.roll.labels(), back_inserter(labels));
    for (const std::string& name : fact_names(check.roll.labels())) names[name];
    add({"total", "target"});
  }

  void add_bands_of(const Check& check) {
    for (const Band& band : check.bands) names["band." + band.id];
    add({"success"});
  }

  bool has(const std::string& name) const {
    const auto fact = Fact::named(name);
    const auto is_meant = [&](const std::string& label) { return fact->covers(label); };
    return names.contains(name) || (fact && std::ranges::any_of(labels, is_meant));
  }

  void audit(const Formula& formula, std::vector<Flaw>& flaws) const {
    for (const auto& [name, place] : formula.variables()) {
      if (!has(name))
        flaws.push_back({formula, {unknown_variable(name, names), place, formula.text()}});
    }
  }
};

Scope before_roll(const Ruleset& ruleset, const Check& check, const Variables& sheet) {
  Scope scope{sheet};
  add_check_defaults(ruleset, check, scope.names);
  if (!check.attributes.empty()) scope.add({"stat", "stat.mod"});
  for (const Choice& choice : ruleset.choices) scope.add({choice.id, choice.id + ".mod"});
  for (const auto& read : check.reads) scope.add({read.first, read.first + ".mod"});
  return scope;
}

void audit_check(const Ruleset& ruleset, const Check& check, const Variables& sheet,
                 std::vector<Flaw>& flaws) {
  Scope scope = before_roll(ruleset, check, sheet);
  scope.audit(check.roll, flaws);
  if (check.target) scope.audit(*check.target, flaws);
  if (!check.opposed.empty()) {
    Scope opposed = scope;
    for (const auto& value : sheet) opposed.names["opp." + value.first];
    for (const auto& formula : check.opposed) opposed.audit(formula.second, flaws);
  }
  scope.add_dice_of(check);
  if (check.bonus) scope.audit(*check.bonus, flaws);
  scope.add({"measure", "margin", "passed"});
  for (const Formula* formula : formulas_after_roll(check)) scope.audit(*formula, flaws);

  // A card may ask after the labels and bands of any of its checks; the others read them as 0.
  for (const Check& other : ruleset.checks) {
    scope.add_dice_of(other);
    scope.add_bands_of(other);
  }
  for (const Card* card : cards_for(ruleset, check)) {
    for (const Formula* formula : formulas_of(*card)) scope.audit(*formula, flaws);
  }
}

}  // namespace

std::vector<Flaw> audit(const Ruleset& ruleset) {
  std::vector<Flaw> flaws;
  const Sheet everything = sheet_with_everything(ruleset);
  const auto values = caught("", [&] { return Reckoner(ruleset, everything, {}, &flaws).all(); });
  if (!values) return {{Formula(), values.error()}};

  const Scope sheet{*values};
  for (const Ability& ability : ruleset.abilities) {
    if (ability.prerequisite) sheet.audit(*ability.prerequisite, flaws);
  }
  for (const Spend& spend : ruleset.spends) sheet.audit(spend.cost, flaws);
  for (const Choice& choice : ruleset.choices) {
    for (const Option& option : choice.options) sheet.audit(option.number, flaws);
  }
  for (const Check& check : ruleset.checks) audit_check(ruleset, check, *values, flaws);
  return flaws;
}

bool is_reserved_name(std::string_view name) {
  constexpr std::array<std::string_view, 23> reserved{
      "ability", "any",   "band",    "classfirst", "classlevel", "cond",    "dice",  "difficulty",
      "gear",    "group", "margin",  "mastered",   "measure",    "natural", "opp",   "own",
      "passed",  "stat",  "success", "target",     "total",      "value",   "weapon"};
  return name.starts_with("spend_") || std::ranges::count(reserved, name) > 0;
}

}  // namespace gasthaus::dice
