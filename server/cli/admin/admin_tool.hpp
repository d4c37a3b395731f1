#pragma once

#include <boost/json/object.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/refusal.hpp"
#include "settings/load.hpp"
#include "store/copies/copies.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace gasthaus::cli {

// A subcommand that works on a server's data folder.
struct AdminTool {
  std::string name;
  std::string description;
  std::string example;
  std::function<Outcome<boost::json::object>(const std::filesystem::path& data)> run;
  std::function<std::string(const boost::json::value& result)> in_words;
};

// --data, --config and --json.
struct AdminFlags {
  explicit AdminFlags(CLI::App& command);

  std::shared_ptr<const settings::Sources> sources;
  const CLI::Option* json;
};

// Adds it with those flags, and returns it for further options. It also heeds the parent's flags.
CLI::App& add_admin_tool(CLI::App& parent, int& status, AdminTool tool,
                         const std::optional<AdminFlags>& of_parent = {});

// FILE and --force, for a tool that writes one.
void add_destination(CLI::App& command, store::Destination& destination);

boost::json::object copy_as_json(const std::filesystem::path& data,
                                 const std::filesystem::path& file, const store::CopyFacts& copy);

}  // namespace gasthaus::cli
