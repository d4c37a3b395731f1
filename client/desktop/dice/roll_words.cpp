#include "desktop/dice/roll_words.hpp"

#include <fmt/format.h>

#include <vector>

namespace gasthaus::desktop {

std::string face_words(const v1::DiceGroup& group, const v1::Die& die) {
  if (group.kind() == v1::DIE_KIND_FATE && die.value() == 1) return "+";
  if (group.kind() == v1::DIE_KIND_FATE && die.value() == -1) return "−";
  return std::to_string(die.value());
}

std::string total_words(const v1::Rolled& roll) { return fmt::format("{:.0f}", roll.total()); }

std::string purpose_words(const v1::Rolled& roll) {
  return roll.reason().empty() ? roll.check().title() : roll.reason();
}

std::string outcome_words(const v1::Rolled& roll) {
  if (!roll.has_check()) return "";
  const v1::CheckResult& check = roll.check();
  std::string words = check.band_title();
  if (check.has_target()) words += fmt::format(" against {:g}", check.target());
  for (const std::string& word : check.words()) words += ", " + word;
  for (const v1::SheetChange& bar : check.bars()) {
    words += fmt::format(". {} {} → {}", bar.title(), bar.before(), bar.after());
  }
  for (const v1::SheetChange& condition : check.conditions()) {
    words += fmt::format(". {} {}", condition.after() > condition.before() ? "Now" : "No longer",
                         condition.title());
  }
  return words;
}

std::string roll_in_words(const v1::Rolled& roll) {
  std::string words = purpose_words(roll);
  words += (words.empty() ? "" : ", ") + roll.formula();
  for (const v1::DiceGroup& group : roll.groups()) {
    std::vector<std::string> faces;
    for (const v1::Die& die : group.dice()) {
      faces.push_back((counts(die) ? "" : "~") + face_words(group, die));
    }
    words += fmt::format(" [{}]", fmt::join(faces, " "));
  }
  words += " = " + total_words(roll);
  return roll.has_check() ? words + ". " + outcome_words(roll) : words;
}

}  // namespace gasthaus::desktop
