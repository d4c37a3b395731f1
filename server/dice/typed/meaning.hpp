#pragma once

#include "dice/formula.hpp"
#include "dice/language/syntax.hpp"
#include "dice/typed/revision.hpp"

// A text can be a formula and still say something else than people mean by it. Each step here
// edits the text that `syntax` was parsed from, or fails and offers the spellings.
namespace gasthaus::dice {

struct LineContext {
  const Variables& values;
  bool counting = false;  // Words said that the tests count dice.
};

// All steps. `roll` must be a formula.
Formula as_meant(Revision& roll, const LineContext& context);

// Tables in books are rolled with d66: a d6 for each digit.
bool is_digit_dice(const Syntax& syntax, const Dice& dice);

// An "and" or "or" that would take a sum of dice for true or false.
const Node* logic_on_a_sum(const Syntax& syntax);

// Modifiers that could never act, and those that would leave nothing to chance.
void mend_idle_modifiers(const Syntax& syntax, Revision& roll);

// Tests that touch their dice, but are about the total.
void mend_tests(const Syntax& syntax, Revision& roll, const LineContext& context);

}  // namespace gasthaus::dice
