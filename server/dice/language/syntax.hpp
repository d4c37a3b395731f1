#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "dice/error.hpp"
#include "dice/fraction.hpp"
#include "dice/roll.hpp"

// The tree of a parsed formula. Nodes lie in one array, each after its children.
namespace gasthaus::dice {

using NodeId = std::uint32_t;

enum class UnaryOperation { negate, logical_not, floor, ceil, round, abs };

enum class Operation {
  logical_or,
  logical_and,
  less,
  at_most,
  equal,
  unequal,
  at_least,
  greater,
  add,
  subtract,
  multiply,
  divide,
  min,
  max,
};

struct Number {
  Fraction value;
};

struct Variable {
  FormulaSpan name;
};

struct Unary {
  UnaryOperation operation;
  NodeId operand;
};

struct Binary {
  Operation operation;
  NodeId left;
  NodeId right;
  FormulaSpan sign;
};

struct Clamp {
  NodeId subject;
  NodeId low;
  NodeId high;
};

struct Branch {
  NodeId condition;
  NodeId then;
  NodeId otherwise;
};

// Anything written after a die's sides.
struct Modifier {
  enum class Kind {
    keep_highest,
    keep_lowest,
    drop_highest,
    drop_lowest,
    explode,
    compound,
    reroll_once,
    reroll,
    at_least,
    at_most,
    success,
    failure,
    tens,
    label,
  };

  Kind kind;
  std::optional<NodeId> operand;
  Operation comparison = Operation::equal;  // With the operand, for the kinds that have a test.
  FormulaSpan place;
};

struct Dice {
  std::optional<NodeId> count;
  std::optional<NodeId> sides;  // None for dF.
  FormulaSpan label;
  std::vector<Modifier> modifiers;  // As written.

  const Modifier* find(Modifier::Kind kind) const {
    for (const Modifier& modifier : modifiers) {
      if (modifier.kind == kind) return &modifier;
    }
    return nullptr;
  }
};

struct Node {
  template <class Form>
  Node(Form made, FormulaSpan where) : form(std::move(made)), place(where) {}

  std::variant<Number, Variable, Unary, Binary, Clamp, Branch, Dice> form;
  FormulaSpan place;
  bool bracketed = false;
};

struct Syntax {
  explicit Syntax(std::string_view typed) : text(typed) {}

  NodeId root() const { return static_cast<NodeId>(nodes.size() - 1); }
  std::string_view at(FormulaSpan place) const {
    return std::string_view(text).substr(place.begin, place.end - place.begin);
  }

  std::string text;
  std::vector<Node> nodes;
  std::vector<Error> warnings;
};

}  // namespace gasthaus::dice
