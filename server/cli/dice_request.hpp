#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "dice/check.hpp"

namespace CLI {
class App;
}

// What `roll` and `odds` share: both are about a formula, or about a check of a ruleset.
namespace gasthaus::cli {

struct FormulaRequest {
  dice::Formula formula;
  dice::Variables variables;
};

// Made with the ruleset's default sheet.
struct CheckRequest {
  dice::Ruleset ruleset;
  dice::Sheet sheet;
  dice::Attempt attempt;
};

struct DiceRequest {
  std::variant<FormulaRequest, CheckRequest> subject;
  std::string seed;  // 32 bytes.
  bool json = false;
};

// Adds the shared arguments to `command`, which will then call `answer`. A dice::Error that is
// thrown, there or on the way, is shown with its place and sets `status`.
void on_dice_request(CLI::App& command, int& status,
                     std::function<void(const DiceRequest&)> answer);

}  // namespace gasthaus::cli
