#include "desktop/dice/roll_words.hpp"

#include <fmt/format.h>

#include <vector>

namespace gasthaus::desktop {

std::string face_words(const v1::DiceGroup& group, const v1::Die& die) {
  if (group.kind() == v1::DIE_KIND_FATE && die.value() == 1) return "+";
  if (group.kind() == v1::DIE_KIND_FATE && die.value() == -1) return "−";
  return std::to_string(die.value());
}

std::string total_words(const v1::Rolled& roll) {
  return roll.has_total() ? fmt::format("{:.0f}", roll.total()) : "–";
}

std::string purpose_words(const v1::Rolled& roll) {
  std::string words = roll.reason().empty() ? roll.check().title() : roll.reason();
  if (roll.against().empty()) return words;
  return fmt::format("{} against {}", words.empty() ? "A roll" : words, roll.against());
}

std::string bare_faces_words(const v1::Rolled& roll) {
  return roll.groups().empty() ? fmt::to_string(fmt::join(roll.faces(), ", ")) : "";
}

Colour outcome_colour(const v1::Rolled& roll) {
  if (!roll.error().empty()) return colour::bad;
  if (!roll.has_check()) return colour::muted;
  return roll.check().success() ? colour::good : colour::bad;
}

std::string outcome_words(const v1::Rolled& roll) {
  if (!roll.error().empty()) return "No result: " + roll.error();
  if (!roll.has_check()) return roll.counts().empty() ? "" : "Counts " + roll.counts();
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
  if (const std::string faces = bare_faces_words(roll); !faces.empty()) words += " [" + faces + "]";
  if (roll.has_total()) words += " = " + total_words(roll);
  const std::string outcome = outcome_words(roll);
  return outcome.empty() ? words : words + ". " + outcome;
}

}  // namespace gasthaus::desktop
