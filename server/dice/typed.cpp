#include "dice/typed.hpp"

#include "dice/phrase.hpp"

namespace gasthaus::dice {

Result<Typed> read_typed(std::string_view line, const Ruleset& rules) {
  const auto formula = Formula::parse(line);
  if (formula) return Typed{.rolls = {*formula}};
  if (const auto phrase = understand(line, words_of(rules))) return Typed{.rolls = {*phrase}};
  return std::unexpected(formula.error());
}

std::string what_it_counts(const Formula& /*formula*/) { return ""; }

}  // namespace gasthaus::dice
