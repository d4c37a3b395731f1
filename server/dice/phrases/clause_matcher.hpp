#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dice/phrase.hpp"
#include "dice/phrases/grammar.hpp"

namespace gasthaus::dice {

// A word, number or sign of a phrase, folded.
struct Token {
  std::string text;
  FormulaSpan place;
};

std::vector<Token> tokens_of(std::string_view phrase);

// Something that a pattern's # or $ matched, in the notation of formulas.
struct Capture {
  std::string notation;
  std::size_t end = 0;  // The token after it.
  bool dice = false;
};

struct ClauseMatch {
  const Clause* clause = nullptr;
  std::vector<Capture> captures;
  std::size_t end = 0;
};

// Finds the clauses of the grammar in a phrase.
class ClauseMatcher {
 public:
  ClauseMatcher(std::span<const Token> tokens, std::span<const Word> words);

  // The longest that begins at this token; of equally long ones, the first in the grammar.
  std::optional<ClauseMatch> clause_at(std::size_t at);
  // The first token that no pattern tried so far got past.
  std::size_t furthest() const { return furthest_; }

 private:
  std::string_view word(std::size_t at) const;
  std::optional<ClauseMatch> match(const Clause& clause, std::size_t at);
  std::optional<Capture> item_at(std::string_view item, std::size_t at) const;
  std::optional<Capture> number_at(std::size_t at) const;
  std::optional<Capture> dice_at(std::size_t at) const;
  std::optional<Capture> uncounted_dice_at(std::size_t at) const;
  std::optional<Capture> variable_at(std::size_t at) const;

  std::span<const Token> tokens_;
  std::vector<std::pair<std::vector<Token>, std::string>> variables_;  // As spoken, and by name.
  std::size_t furthest_ = 0;
};

}  // namespace gasthaus::dice
