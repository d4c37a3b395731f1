#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/server.hpp"
#include "cli/setting_flags.hpp"
#include "cli/subcommands.hpp"

namespace gasthaus::cli {
namespace {

Outcome<> serve_or_show(const settings::Sources& sources, bool only_show) {
  const auto values = settings::load(sources);
  if (!values) return std::unexpected(values.error());
  if (!only_show) return run_server(*values);
  fmt::print("{}", settings::as_toml(*values));
  return {};
}

}  // namespace

void add_serve(CLI::App& app, int& status) {
  CLI::App* serve = app.add_subcommand("serve", "Run the server, and print a new room's links");
  serve->footer(
      "A flag such as --log-level overrides the variable GASTHAUS_LOG_LEVEL, which overrides\n"
      "'level' in the file's [log].\n\n"
      "Example:\n  gasthaus serve --lan --data ~/game-nights");
  const CLI::Option* show = serve->add_flag("--show-config")
                                ->description("Check the settings, print them as TOML, and stop");
  serve->callback([sources = add_setting_flags(*serve), show, &status] {
    if (const auto served = serve_or_show(*sources, show->count() > 0); !served) {
      fmt::print(stderr, "{}\n", served.error().message);
      status = status_refused;
    }
  });
}

}  // namespace gasthaus::cli
