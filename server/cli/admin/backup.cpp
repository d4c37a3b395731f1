#include <fmt/core.h>

#include <memory>

#include "cli/admin/admin_output.hpp"
#include "cli/admin/admin_tool.hpp"
#include "cli/subcommands.hpp"

namespace gasthaus::cli {

void add_backup(CLI::App& app, int& status) {
  auto to = std::make_shared<store::Destination>();
  const auto run = [to](const std::filesystem::path& data) -> Outcome<boost::json::object> {
    const auto made = store::back_up(data, *to);
    if (!made) return std::unexpected(made.error());
    return copy_as_json(data, to->file, *made);
  };
  const auto in_words = [](const boost::json::value& copy) {
    return fmt::format("Backed up {} to {}: {}.\n", text_at(copy, "data"), text_at(copy, "file"),
                       copy_in_words(copy));
  };
  add_destination(
      add_admin_tool(app, status,
                     {"backup", "Copy all rooms into one file, even while they are played",
                      "gasthaus backup friday.db --data ~/game-nights", run, in_words}),
      *to);
}

}  // namespace gasthaus::cli
