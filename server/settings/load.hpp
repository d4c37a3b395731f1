#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/refusal.hpp"
#include "settings/settings.hpp"

namespace gasthaus::settings {

// Each overrides the one before.
struct Sources {
  std::optional<std::filesystem::path> file;  // Otherwise GASTHAUS_CONFIG, if that is set.
  std::map<std::string, std::string> environment;
  std::map<std::string, std::string> flags;  // By key.
};

std::map<std::string, std::string> process_environment();

// A refusal has a line for each fault.
Outcome<Settings> load(const Sources& sources);

// A file that has every key, with its help and its value.
std::string as_toml(Settings values);

}  // namespace gasthaus::settings
