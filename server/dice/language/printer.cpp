#include "dice/language/printer.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace gasthaus::dice {
namespace {

// From loosest to tightest.
enum class Level { branch, either, both, negation, comparison, sum, product, sign, dice, atom };

struct Printed {
  std::string text;
  Level level;
};

struct Spelling {
  std::string_view sign;
  Level level;
};

Spelling spelling(Operation operation) {
  using enum Level;
  // In the order of Operation.
  constexpr std::array<Spelling, 14> spellings{{{"or", either},
                                                {"and", both},
                                                {"<", comparison},
                                                {"<=", comparison},
                                                {"==", comparison},
                                                {"!=", comparison},
                                                {">=", comparison},
                                                {">", comparison},
                                                {"+", sum},
                                                {"-", sum},
                                                {"*", product},
                                                {"/", product},
                                                {"min", atom},
                                                {"max", atom}}};
  return spellings.at(std::to_underlying(operation));
}

Level tighter(Level level) { return static_cast<Level>(std::to_underlying(level) + 1); }

class Printer {
 public:
  explicit Printer(const Syntax& syntax) : syntax_(syntax) {}

  // In brackets if it binds more loosely than `level`.
  std::string print(NodeId id, Level level = Level::branch) const {
    Printed printed =
        std::visit([&](const auto& form) { return spell(form); }, syntax_.nodes[id].form);
    // Typed without its brackets, 5 + (d20>=15) would compare the sum.
    const auto* dice = std::get_if<Dice>(&syntax_.nodes[id].form);
    if (dice != nullptr && syntax_.nodes[id].bracketed && dice->find(Modifier::Kind::success)) {
      printed.level = Level::comparison;
    }
    return printed.level < level ? "(" + printed.text + ")" : std::move(printed.text);
  }

 private:
  static Printed spell(const Number& number) {
    std::string text = number.value.text();
    if (text.contains('/')) return {std::move(text), Level::product};
    return {std::move(text), Level::atom};
  }

  Printed spell(const Variable& variable) const {
    return {fmt::format("@{}", syntax_.at(variable.name)), Level::atom};
  }

  Printed spell(const Unary& unary) const {
    if (unary.operation == UnaryOperation::negate) {
      return {"-" + print(unary.operand, Level::sign), Level::sign};
    }
    if (unary.operation == UnaryOperation::logical_not) {
      return {"not " + print(unary.operand, Level::negation), Level::negation};
    }
    constexpr std::array names{"", "", "floor", "ceil", "round", "abs"};
    return {
        fmt::format("{}({})", names.at(std::to_underlying(unary.operation)), print(unary.operand)),
        Level::atom};
  }

  Printed spell(const Binary& binary) const {
    const auto [sign, level] = spelling(binary.operation);
    if (level == Level::atom) return {fmt::format("{}({})", sign, arguments(binary)), level};
    const Level left = level == Level::comparison ? tighter(level) : level;
    return {fmt::format("{} {} {}", print(binary.left, left), sign,
                        print(binary.right, tighter(level))),
            level};
  }

  // min(a, b, c) is held as min(min(a, b), c).
  std::string arguments(const Binary& call) const {
    const auto* inner = std::get_if<Binary>(&syntax_.nodes[call.left].form);
    const bool same = inner != nullptr && inner->operation == call.operation;
    return (same ? arguments(*inner) : print(call.left)) + ", " + print(call.right);
  }

  Printed spell(const Clamp& clamp) const {
    return {
        fmt::format("clamp({}, {}, {})", print(clamp.subject), print(clamp.low), print(clamp.high)),
        Level::atom};
  }

  Printed spell(const Branch& branch) const {
    return {fmt::format("if {} then {} else {}", print(branch.condition), print(branch.then),
                        print(branch.otherwise)),
            Level::branch};
  }

  Printed spell(const Dice& dice) const {
    std::string text = dice.count ? operand(*dice.count) : "";
    text += dice.sides ? "d" + operand(*dice.sides) : "dF";
    for (const Modifier& modifier : dice.modifiers) text += spell(dice, modifier);
    return {std::move(text), Level::dice};
  }

  std::string spell(const Dice& dice, const Modifier& modifier) const {
    using enum Modifier::Kind;
    if (modifier.kind == label) return fmt::format("[{}]", syntax_.at(dice.label));
    if (modifier.kind == tens) return fmt::format("t({})", print(*modifier.operand));
    // In the order of Modifier::Kind.
    constexpr std::array letters{"kh", "kl", "dh",  "dl",  "!", "!!",
                                 "ro", "rr", "min", "max", "",  "f"};
    std::string text = letters.at(std::to_underlying(modifier.kind));
    if (modifier.kind == success || modifier.comparison != Operation::equal) {
      text += spelling(modifier.comparison).sign;
    }
    if (modifier.operand) return text + operand(*modifier.operand);
    return modifier.kind <= drop_lowest ? text + "1" : text;
  }

  std::string operand(NodeId id) const {
    const std::string text = print(id);
    const bool plain = text.find_first_not_of("0123456789.") == std::string::npos;
    return plain && !syntax_.nodes[id].bracketed ? text : "(" + text + ")";
  }

  const Syntax& syntax_;
};

}  // namespace

std::string print_syntax(const Syntax& syntax) { return Printer(syntax).print(syntax.root()); }

std::string print_part(const Syntax& syntax, NodeId id) { return Printer(syntax).print(id); }

}  // namespace gasthaus::dice
