#include "cli/dice_request.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <memory>

#include "base/bytes.hpp"
#include "base/share_folder.hpp"
#include "base/text.hpp"
#include "cli/subcommands.hpp"
#include "content/ruleset.hpp"
#include "dice/accents.hpp"
#include "dice/phrase.hpp"

namespace gasthaus::cli {
namespace {

struct DiceArguments {
  std::vector<std::string> formula;
  bool phrase = false;
  std::vector<std::string> variables;
  std::optional<std::string> ruleset;
  dice::Attempt attempt;
  std::vector<std::string> choices;
  std::vector<std::string> spends;
  std::optional<std::string> seed;
  bool json = false;
};

std::pair<std::string, std::string> name_and_value(const std::string& option, std::string_view text,
                                                   std::string_view example) {
  const std::size_t sign = text.find('=');
  std::string_view name = trim(text.substr(0, sign));
  if (name.starts_with('@')) name.remove_prefix(1);
  if (sign == std::string_view::npos || !dice::is_variable_name(name)) {
    throw CLI::ValidationError(option, fmt::format("'{}' should look like {}.", text, example));
  }
  return {dice::composed(name), std::string(trim(text.substr(sign + 1)))};
}

dice::Variables given_variables(const std::vector<std::string>& settings) {
  dice::Variables variables;
  for (const std::string& setting : settings) {
    const auto [name, text] = name_and_value("--var", setting, "strength=3");
    const auto value = dice::Fraction::parse(text);
    if (!value) {
      throw CLI::ValidationError(
          "--var", fmt::format("{} must be a number such as 3 or -0.5, up to 2^53, and is '{}'.",
                               name, text));
    }
    variables[name] = *value;
  }
  return variables;
}

FormulaRequest formula_request(const DiceArguments& arguments) {
  FormulaRequest request{.variables = given_variables(arguments.variables)};
  const std::string text = fmt::format("{}", fmt::join(arguments.formula, " "));
  std::vector<dice::Word> words;
  for (const auto& variable : request.variables) words.push_back({variable.first, variable.first});
  request.formula =
      dice::must(arguments.phrase ? dice::understand(text, words) : dice::Formula::parse(text));
  for (const dice::Error& warning : request.formula.warnings()) {
    fmt::print(stderr, "warning: {}\n", warning.marked());
  }
  return request;
}

// The default sheet has a value for everything, so a misspelt --var would go unnoticed.
void check_given_names(const CheckRequest& request) {
  dice::Attempt plain = request.attempt;
  plain.given.clear();
  const auto known = dice::check_variables(request.ruleset, request.sheet, plain);
  if (!known) return;
  std::vector<std::string> names;
  for (const auto& variable : *known) names.push_back(variable.first);
  for (const auto& [name, value] : request.attempt.given) {
    if (known->contains(name)) continue;
    if (nearest(name, names)) dice::fail({}, dice::unknown_variable(name, *known));
    fmt::print(stderr, "warning: This check has no use for @{}.\n", name);
  }
}

CheckRequest check_request(const DiceArguments& arguments) {
  content::Report report;
  auto ruleset = content::find_ruleset(*arguments.ruleset, share_folder(), report);
  if (!ruleset) dice::fail({}, std::string(trim(report.text())));
  fmt::print(stderr, "{}", report.text());

  CheckRequest request{std::move(*ruleset), {}, arguments.attempt};
  request.sheet = dice::default_sheet(request.ruleset);
  request.attempt.given = given_variables(arguments.variables);
  for (const std::string& choice : arguments.choices) {
    request.attempt.choices.insert(name_and_value("--choose", choice, "edge=advantage"));
  }
  for (const std::string& spend : arguments.spends) ++request.attempt.spends[spend];
  check_given_names(request);
  return request;
}

// "-d6" looks like an option, so it arrives among the arguments that nothing claimed.
void claim_negative_formula(const CLI::App& command, DiceArguments& arguments) {
  std::vector<std::string> extras = command.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  const bool negative = extras.size() == 1 && arguments.formula.empty() && !arguments.ruleset &&
                        !extras[0].starts_with("--") && extras[0].size() > 2;
  if (!negative) throw CLI::ExtrasError(command.get_name(), extras);
  arguments.formula = extras;
}

void add_check_options(CLI::App& command, CLI::Option* ruleset, DiceArguments& arguments) {
  const auto add = [&](const std::string& name, auto& value, const std::string& type,
                       const std::string& about) {
    command.add_option(name, value, about)
        ->type_name(type)
        ->allow_extra_args(false)
        ->needs(ruleset);
  };
  add("--check", arguments.attempt.check, "NAME", "The check; the ruleset's first by default");
  add("--attribute", arguments.attempt.attribute, "NAME", "The attribute that @stat stands for");
  add("--weapon", arguments.attempt.weapon, "NAME", "A weapon from the default sheet");
  add("--choose", arguments.choices, "CHOICE=OPTION", "Settles one of the check's choices");
  add("--spend", arguments.spends, "NAME", "Takes one of the check's spends");
}

}  // namespace

void on_dice_request(CLI::App& command, int& status,
                     std::function<void(const DiceRequest&)> answer) {
  const auto arguments = std::make_shared<DiceArguments>();
  CLI::Option* formula = command.add_option("formula", arguments->formula, "Such as 4d6kh3+2");
  command.add_option("--var", arguments->variables, "Sets a variable to an integer or decimal")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command.add_flag("--phrase", arguments->phrase, "The formula is in English or German words");
  CLI::Option* ruleset =
      command.add_option("--ruleset", arguments->ruleset, "Takes a check in place of a formula")
          ->type_name("NAME_OR_FILE")
          ->excludes(formula);
  add_check_options(command, ruleset, *arguments);
  command.add_option("--seed", arguments->seed, "64 hex digits or any text; fresh by default");
  command.add_flag("--json", arguments->json, "Prints JSON");
  command.allow_extras();

  command.callback([&command, &status, arguments, answer = std::move(answer)] {
    claim_negative_formula(command, *arguments);
    if (arguments->formula.empty() && !arguments->ruleset) {
      throw CLI::RequiredError("A formula or --ruleset");
    }
    try {
      DiceRequest request{
          .seed = arguments->seed ? dice::seed_from_text(*arguments->seed) : random_bytes(32),
          .json = arguments->json};
      if (arguments->ruleset) {
        request.subject = check_request(*arguments);
      } else {
        request.subject = formula_request(*arguments);
      }
      answer(request);
    } catch (const dice::Error& error) {
      fmt::print(stderr, "{}\n", error.marked());
      status = status_refused;
    }
  });
}

}  // namespace gasthaus::cli
