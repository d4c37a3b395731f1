#pragma once

#include <optional>
#include <string_view>

#include "dice/language/scanner.hpp"
#include "dice/language/syntax.hpp"

namespace gasthaus::dice {

// Recursive descent, with a function for each level of docs/dice.md. Each leaves the scanner
// after the spaces that follow what it read, but for the parts of a dice term.
class Parser {
 public:
  explicit Parser(Syntax& syntax) : syntax_(syntax), scanner_(syntax.text) {}

  // Fills in the nodes and warnings of the syntax from its text, or fails.
  void parse();

 private:
  struct Keyword {
    std::string_view english;
    std::string_view german;
  };

  // Expressions, in parser.cpp.
  NodeId expression();
  NodeId disjunction();
  NodeId conjunction();
  NodeId negation();
  NodeId comparison();
  NodeId sum();
  NodeId product();
  NodeId signed_value();
  NodeId value();
  NodeId bracket();
  NodeId variable();
  NodeId number();
  NodeId call();
  bool take(Keyword keyword);
  void close_bracket();
  template <class Read>
  NodeId nested(Read read);
  template <class Form>
  NodeId add(Form form, FormulaSpan place) {
    syntax_.nodes.emplace_back(std::move(form), place);
    return syntax_.root();
  }
  NodeId join(Operation operation, NodeId left, FormulaSpan sign, NodeId (Parser::*read_right)());

  // Dice terms, in dice_notation.cpp.
  bool at_dice() const;
  NodeId dice(std::uint32_t begin, std::optional<NodeId> count);
  std::optional<Modifier> modifier(Dice& dice);
  std::optional<Modifier> selection();
  Modifier explosion();
  Modifier label(Dice& dice);
  Modifier tested(Modifier::Kind kind);
  std::optional<NodeId> operand();
  NodeId signed_operand();

  Syntax& syntax_;
  Scanner scanner_;
  int depth_ = 0;
};

}  // namespace gasthaus::dice
