#pragma once

#include "base/refusal.hpp"
#include "settings/settings.hpp"

namespace gasthaus::cli {

// Loads the certificate and the adventures, as a start would, and touches no data.
Outcome<> check_files(const settings::Settings& options);

// Puts a server together, and runs it until SIGINT or SIGTERM. Links go to standard output, and the
// log, which never has a token in it, to standard error.
Outcome<> run_server(const settings::Settings& options);

}  // namespace gasthaus::cli
