#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "cli/subcommands.hpp"
#include "cli/usage.hpp"

int main(int argc, char** argv) {
  namespace cli = gasthaus::cli;
  int status = 0;
  CLI::App app("Gasthaus hosts game nights: an adventure, a billiard table and a dice tray.",
               "gasthaus");
  app.set_version_flag("--version", "gasthaus " GASTHAUS_VERSION);
  app.require_subcommand(1);
  app.failure_message(cli::explain_wrong_usage);
  cli::add_check(app, status);
  cli::add_new(app, status);
  cli::add_roll(app, status);
  cli::add_odds(app, status);
  cli::add_serve(app, status);
  cli::add_admin(app, status);
  cli::add_backup(app, status);
  cli::add_restore(app, status);
  cli::add_verify(app, status);
  cli::add_shot(app, status);
  cli::add_play(app, status);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : cli::status_wrong_usage;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return cli::status_refused;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    std::fputs("The output could not be written.\n", stderr);
    return cli::status_refused;
  }
  return status;
}
