#pragma once

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "dice/check.hpp"

namespace CLI {
class App;
}

// What `roll` and `odds` share: both are about formulas, or about a check of a ruleset.
namespace gasthaus::cli {

struct FormulaRequest {
  std::vector<dice::Formula> rolls;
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

// The JSON of a single roll as it is, and that of several under "rolls".
boost::json::object one_or_several(boost::json::array rolls);

// Adds the shared arguments to `command`, which will then call `answer`. A dice::Error that is
// thrown, there or on the way, is shown with its place and sets `status`.
void on_dice_request(CLI::App& command, int& status,
                     std::function<void(const DiceRequest&)> answer);

}  // namespace gasthaus::cli
