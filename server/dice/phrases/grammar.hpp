#pragma once

#include <optional>
#include <span>
#include <string_view>

// The words and clauses of phrases, spelled as fold() leaves them: small, and without accents.
namespace gasthaus::dice {

// In a pattern, spaces part the items, | parts their alternatives, and ? makes one optional.
//   x* any word that begins with x
//   #  a number; 1 if it is optional and left out
//   $  a number, a variable, or dice such as 4d6 or "three six-sided"
// In `notation`, {0} is what # or $ matched, and {f} is the formula so far.
struct Clause {
  enum class Effect {
    term,       // Is put after the formula.
    lone_term,  // The same, though no word says so.
    modifier,   // Is put after the last dice.
    test,       // Is put directly after their sides, where nothing else can claim it.
    twice,      // The last dice become two, with this modifier.
    around,     // Takes the place of the formula.
  };

  Effect effect;
  std::string_view notation;
  std::string_view pattern;
};

std::span<const Clause> clauses();

// "3", "three", "drei", "threes" and "3s" as "3".
std::optional<std::string_view> spoken_number(std::string_view word);

// Words that may stand anywhere and mean nothing, and those that may stand between clauses.
bool is_filler(std::string_view word);
bool is_separator(std::string_view word);

// The English for a German name of a common attribute, or else the word itself.
std::string_view in_english(std::string_view word);

bool is_one_of(std::string_view word, std::string_view alternatives);

}  // namespace gasthaus::dice
