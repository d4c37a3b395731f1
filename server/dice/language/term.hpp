#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "dice/language/operations.hpp"
#include "dice/language/syntax.hpp"

// A dice term with numbers in place of its expressions. Rolls and odds both read terms through
// this file, so that they cannot disagree about order or limits.
namespace gasthaus::dice {

struct DieShape {
  DieKind kind = DieKind::plain;
  std::uint32_t sides = 0;
  std::int64_t extra_tens = 0;  // The n of d100t(n).

  std::int64_t lowest() const { return kind == DieKind::fate ? -1 : 1; }
  std::int64_t highest() const { return kind == DieKind::fate ? 1 : std::int64_t{sides}; }
  std::int64_t faces_per_die() const {
    return kind == DieKind::tens ? 2 + std::max(extra_tens, -extra_tens) : 1;
  }
};

struct Term {
  std::int64_t count = 0;
  DieShape shape;
};

struct Test {
  Operation comparison = Operation::equal;
  Fraction target;

  bool passes(std::int64_t value) const { return compare(comparison, value, target); }
};

struct Select {
  bool keep = true;  // The chosen dice are kept; else they are dropped.
  bool highest = true;
  std::int64_t count = 0;
};

struct Explode {
  Test test;
  bool onto_same_die = false;
};

struct Reroll {
  std::vector<Test> tests;
  bool once = false;

  bool passes(std::int64_t value) const {
    return std::ranges::any_of(tests, [&](const Test& test) { return test.passes(value); });
  }
};

struct Bound {
  std::int64_t limit = 0;
  bool from_below = false;

  std::int64_t bounded(std::int64_t value) const {
    return from_below ? std::max(value, limit) : std::min(value, limit);
  }
};

struct Count {
  Test success;
  std::optional<Test> failure;
};

[[noreturn]] void fail_too_many_dice(FormulaSpan place);
std::uint32_t checked_sides(Fraction sides, FormulaSpan place);
// Fails if every face passes one of the tests.
void refuse_endless(const DieShape& shape, std::span<const Test> tests, FormulaSpan place);

// `value` gives a node's value, and is called in the order of evaluation.
template <class Value>
Term settle_term(const Syntax& syntax, const Dice& dice, Value&& value) {
  Term term{1, {DieKind::fate, 3}};
  if (dice.count) {
    term.count = std::max<std::int64_t>(value(*dice.count).floor(), 0);
    if (term.count > max_dice) fail_too_many_dice(syntax.nodes[*dice.count].place);
  }
  if (dice.sides) {
    term.shape = {DieKind::plain,
                  checked_sides(value(*dice.sides), syntax.nodes[*dice.sides].place)};
  }
  if (const Modifier* tens = dice.find(Modifier::Kind::tens)) {
    term.shape.kind = DieKind::tens;
    term.shape.extra_tens = value(*tens->operand).floor();
    if (term.shape.faces_per_die() > max_dice) fail_too_many_dice(tens->place);
  }
  return term;
}

// Hands `take` each Select, Explode, Reroll and Bound in order, and at last the Count if any.
template <class Value, class Take>
void for_each_step(const Dice& dice, const DieShape& shape, Value&& value, Take&& take) {
  using enum Modifier::Kind;
  const auto test_of = [&](const Modifier& modifier) {
    return Test{modifier.comparison, modifier.operand ? value(*modifier.operand) : shape.highest()};
  };
  for (auto at = dice.modifiers.begin(); at != dice.modifiers.end(); ++at) {
    const Modifier::Kind kind = at->kind;
    if (kind <= drop_lowest) {
      const std::int64_t count = at->operand ? value(*at->operand).floor() : 1;
      take(Select{.keep = kind == keep_highest || kind == keep_lowest,
                  .highest = kind == keep_highest || kind == drop_highest,
                  .count = std::max<std::int64_t>(count, 0)});
    } else if (kind == explode || kind == compound) {
      const Explode step{test_of(*at), kind == compound};
      refuse_endless(shape, {&step.test, 1}, at->place);
      take(step);
    } else if (kind == reroll_once) {
      take(Reroll{{test_of(*at)}, true});
    } else if (kind == reroll) {
      Reroll step{{test_of(*at)}};
      FormulaSpan place = at->place;
      // Labels and counting stand outside the order, so they do not break a row of rr.
      for (auto next = at + 1; next != dice.modifiers.end(); ++next) {
        if (next->kind >= success) continue;
        if (next->kind != reroll) break;
        step.tests.push_back(test_of(*next));
        place.end = next->place.end;
        at = next;
      }
      refuse_endless(shape, step.tests, place);
      take(step);
    } else if (kind == at_least || kind == at_most) {
      take(Bound{value(*at->operand).floor(), kind == at_least});
    }
  }
  if (const Modifier* successes = dice.find(success)) {
    Count step{test_of(*successes)};
    if (const Modifier* failures = dice.find(failure)) step.failure = test_of(*failures);
    take(step);
  }
}

}  // namespace gasthaus::dice
