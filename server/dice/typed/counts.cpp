#include <fmt/format.h>

#include <algorithm>

#include "dice/language/printer.hpp"
#include "dice/typed.hpp"
#include "dice/typed/dice_range.hpp"

namespace gasthaus::dice {
namespace {

std::string value_in_words(const Syntax& syntax, NodeId id) {
  const auto value = known_value(syntax, id);
  return value ? value->text() : print_part(syntax, id);
}

std::string test_in_words(Operation comparison, const std::string& target) {
  switch (comparison) {
    case Operation::less:
      return "less than " + target;
    case Operation::at_most:
      return target + " or less";
    case Operation::at_least:
      return target + " or more";
    case Operation::greater:
      return "more than " + target;
    case Operation::unequal:
      return "not " + target;
    default:
      return "exactly " + target;
  }
}

// For 15 <= d20.
Operation mirrored(Operation comparison) {
  using enum Operation;
  if (comparison == less || comparison == greater) return comparison == less ? greater : less;
  if (comparison == at_most) return at_least;
  return comparison == at_least ? at_most : comparison;
}

std::string count_in_words(const Syntax& syntax, const Dice& dice, const std::string& die) {
  const auto words = [&](const Modifier& test) {
    return test_in_words(test.comparison, value_in_words(syntax, *test.operand));
  };
  std::string text = fmt::format("{} on each {}", words(*dice.find(Modifier::Kind::success)), die);
  if (const Modifier* failure = dice.find(Modifier::Kind::failure)) {
    text += fmt::format(", less one for each that shows {}", words(*failure));
  }
  return text;
}

// Of all dice that count. They are told apart by their sides only if their tests differ.
std::string counts_in_words(const Syntax& syntax, bool by_sides) {
  std::vector<std::string> counts;
  for (const Node& node : syntax.nodes) {
    const auto* dice = std::get_if<Dice>(&node.form);
    if (dice == nullptr || dice->find(Modifier::Kind::success) == nullptr) continue;
    const std::string sides = dice->sides ? value_in_words(syntax, *dice->sides) : "F";
    std::string text = count_in_words(syntax, *dice, by_sides ? "d" + sides : "die");
    if (std::ranges::count(counts, text) == 0) counts.push_back(std::move(text));
  }
  if (counts.size() > 1 && !by_sides) return counts_in_words(syntax, true);
  return fmt::format("{}", fmt::join(counts, "; "));
}

// Empty unless it rerolls or explodes on a > or <, which other programs take for >= and <=.
std::string strict_test_in_words(const Syntax& syntax, const Modifier& modifier) {
  using enum Modifier::Kind;
  const bool over = modifier.comparison == Operation::greater;
  if (modifier.kind < explode || modifier.kind > reroll) return "";
  if (!over && modifier.comparison != Operation::less) return "";
  const std::string test =
      test_in_words(modifier.comparison, value_in_words(syntax, *modifier.operand));
  if (modifier.kind >= reroll_once) return "rerolls " + test;
  const auto target = known_value(syntax, *modifier.operand);
  return over && target ? fmt::format("explodes on {} or more", target->floor() + 1)
                        : "explodes on " + test;
}

std::string result_in_words(const Formula& formula) {
  const Syntax& syntax = formula.syntax();
  std::string counts = counts_in_words(syntax, false);
  const auto* binary = std::get_if<Binary>(&syntax.nodes.back().form);
  if (binary == nullptr || !formula.has_dice()) return counts;
  const Operation operation = binary->operation;
  if (is_comparison(operation)) {
    const bool dice_first = rolls_dice(syntax, binary->left);
    const std::string test =
        test_in_words(dice_first ? operation : mirrored(operation),
                      value_in_words(syntax, dice_first ? binary->right : binary->left));
    return counts.empty() ? "1 if the total is " + test
                          : fmt::format("{}; 1 if that makes {}", counts, test);
  }
  const bool sum = operation == Operation::add || operation == Operation::subtract;
  if (counts.empty() || !sum || rolls_dice(syntax, binary->right)) return counts;
  if (!std::holds_alternative<Dice>(syntax.nodes[binary->left].form)) return counts;
  return fmt::format("{}, {} {}", counts, operation == Operation::add ? "plus" : "minus",
                     value_in_words(syntax, binary->right));
}

}  // namespace

std::string what_it_counts(const Formula& formula) {
  std::vector<std::string> parts{result_in_words(formula)};
  for (const Node& node : formula.syntax().nodes) {
    const auto* dice = std::get_if<Dice>(&node.form);
    if (dice == nullptr) continue;
    for (const Modifier& modifier : dice->modifiers) {
      std::string text = strict_test_in_words(formula.syntax(), modifier);
      if (!text.empty() && std::ranges::count(parts, text) == 0) parts.push_back(std::move(text));
    }
  }
  if (parts.size() > 1 && parts.front().empty()) parts.front() = "the total";
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace gasthaus::dice
