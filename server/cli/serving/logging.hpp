#pragma once

#include "settings/settings.hpp"

namespace gasthaus::cli {

// Sends the log to standard error, one line for each entry, whatever the entry quotes. Anything
// that looks like a token is left out.
void start_logging(const settings::Settings& options);

}  // namespace gasthaus::cli
