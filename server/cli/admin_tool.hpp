#pragma once

#include <boost/json/object.hpp>

#include <filesystem>
#include <functional>
#include <string>

#include "base/refusal.hpp"
#include "store/copies.hpp"

namespace CLI {
class App;
}

namespace gasthaus::cli {

// A subcommand that works on a server's data folder.
struct AdminTool {
  std::string name;
  std::string description;
  std::string example;
  std::function<Outcome<boost::json::object>(const std::filesystem::path& data)> run;
  std::function<std::string(const boost::json::value& result)> in_words;
};

// Adds it with --data, --config and --json, and returns it for further options.
CLI::App& add_admin_tool(CLI::App& parent, int& status, AdminTool tool);

// FILE and --force, for a tool that writes one.
void add_destination(CLI::App& command, store::Destination& destination);

boost::json::object copy_as_json(const std::filesystem::path& file, const store::CopyFacts& copy);

}  // namespace gasthaus::cli
