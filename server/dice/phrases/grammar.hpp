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
    term,         // Is put after the formula.
    signed_term,  // The same, but after the target if it follows one directly.
    lone_term,    // A term that no word joins to the formula.
    modifier,     // Is put after the last dice.
    test,         // Is put directly after their sides, where nothing else can claim it.
    twice,        // The deciding die becomes two, with this modifier.
    factor,       // Is put after the last term, or after the whole if a separator comes first.
    around,       // Takes the place of the formula.
    limit,        // The same, in words that could also name a target.
    target,       // Is put after the finished formula.
    opposition,   // A target that does not say whether to roll over or under it.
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

// The English for a German or short name of a common attribute or check, or else the word itself.
std::string_view in_english(std::string_view word);

bool is_one_of(std::string_view word, std::string_view alternatives);

}  // namespace gasthaus::dice
