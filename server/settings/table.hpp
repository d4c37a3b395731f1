#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "settings/binding.hpp"

namespace gasthaus::settings {

struct Setting {
  std::string_view key;  // "log.level" is `level` in the file's [log].
  Binding binding;
  std::string_view help;

  std::string_view section() const;  // "log", or empty.
  std::string_view name() const;     // "level".
  std::string variable() const;      // "GASTHAUS_LOG_LEVEL".
  std::string flag() const;          // "--log-level".
};

// Every setting, bound to its member of `values`, with each section's keys together.
std::vector<Setting> table_of(Settings& values);

}  // namespace gasthaus::settings
