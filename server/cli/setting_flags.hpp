#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "settings/load.hpp"

namespace CLI {
class App;
}

namespace gasthaus::cli {

// Gives the subcommand --config, and the flags of the settings with these keys, or of all. Once the
// command line has been parsed, the result is ready for settings::load().
std::shared_ptr<const settings::Sources> add_setting_flags(
    CLI::App& command, const std::vector<std::string_view>& keys = {});

}  // namespace gasthaus::cli
