#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <memory>

#include "cli/admin/admin_output.hpp"
#include "cli/admin/admin_tool.hpp"
#include "cli/subcommands.hpp"

namespace gasthaus::cli {
namespace {

struct RestoreOptions {
  std::string file;
  bool force = false;
};

std::string restore_in_words(const boost::json::value& copy) {
  std::string text = "Restored " + copy_in_words(copy);
  if (!copy.at("made").is_null()) text += ", as of " + time_in_words(copy, "made");
  text += fmt::format(", into {}.\n", text_at(copy, "data"));
  if (copy.at("replaced").is_null()) return text;
  return text + fmt::format("The database that was there is now {}.\n", text_at(copy, "replaced"));
}

}  // namespace

void add_restore(CLI::App& app, int& status) {
  auto options = std::make_shared<RestoreOptions>();
  const auto run = [options](const std::filesystem::path& data) -> Outcome<boost::json::object> {
    const auto restored = store::restore(options->file, data, options->force);
    if (!restored) return std::unexpected(restored.error());
    boost::json::object result = copy_as_json(data, options->file, restored->copy);
    result["made"] = json_time(restored->made_ms.value_or(0));
    result["replaced"] = nullptr;
    if (restored->set_aside) result["replaced"] = restored->set_aside->string();
    return result;
  };
  CLI::App& restore =
      add_admin_tool(app, status,
                     {"restore", "Check a backup, and make it the database of a stopped server",
                      "gasthaus restore friday.db --data ~/game-nights", run, restore_in_words});
  restore.add_option("FILE", options->file, "The backup")->type_name("")->required();
  restore.add_flag("--force", options->force,
                   "Replace the folder's database, which is then kept among its backups");
}

}  // namespace gasthaus::cli
