#include "content/check.hpp"

#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>

#include <cstdio>
#include <memory>

#include "base/share_folder.hpp"
#include "cli/subcommands.hpp"
#include "content/atlas/atlas.hpp"

namespace gasthaus::cli {
namespace {

struct CheckOptions {
  std::string path;
  bool json = false;
  bool svg = false;
};

boost::json::array faults_as_json(const std::vector<content::Fault>& faults) {
  const auto if_known = [](int number) {
    return number > 0 ? boost::json::value(number) : boost::json::value();
  };
  boost::json::array list;
  for (const content::Fault& fault : faults) {
    list.push_back(boost::json::object{{"file", fault.origin.file},
                                       {"line", if_known(fault.origin.line)},
                                       {"object", if_known(fault.origin.object)},
                                       {"message", fault.message}});
  }
  return list;
}

int print_drawing(const content::Checked& checked) {
  fmt::print(stderr, "{}", checked.report.text());
  if (!checked.adventure) {
    fmt::print(stderr, "Only an adventure or a map without errors can be drawn.\n");
    return status_refused;
  }
  fmt::print("{}", content::draw_atlas(*checked.adventure, checked.images));
  return 0;
}

int run_check(const CheckOptions& options) {
  const content::Checked checked = content::check(options.path, share_folder());
  if (options.svg) return print_drawing(checked);
  const content::Report& report = checked.report;
  if (options.json) {
    const boost::json::object answer{{"errors", faults_as_json(report.errors())},
                                     {"warnings", faults_as_json(report.warnings())},
                                     {"verdict", "unknown"}};
    fmt::print("{}\n", boost::json::serialize(answer));
  } else {
    fmt::print(stderr, "{}", report.text());
    if (report.ok()) fmt::print("{}.\n", checked.summary);
    fmt::print("{}, {}.\n", content::counted(report.errors().size(), "error", "errors"),
               content::counted(report.warnings().size(), "warning", "warnings"));
  }
  return report.ok() ? 0 : status_refused;
}

}  // namespace

void add_check(CLI::App& app, int& status) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& command =
      *app.add_subcommand("check", "Find the faults of an adventure, map or ruleset");
  command.add_option("PATH", options->path, "An adventure's folder, a Tiled map or a ruleset")
      ->required();
  command.add_flag("--json", options->json, "Answer in JSON");
  command.add_flag("--svg", options->svg, "Print a drawing of the maps and how they connect")
      ->excludes("--json");
  command.footer(
      "Errors keep it from being played, and end with status 1. Warnings do not.\n\n"
      "Example:\n  gasthaus check adventures/market-day");
  command.callback([options, &status] { status = run_check(*options); });
}

}  // namespace gasthaus::cli
