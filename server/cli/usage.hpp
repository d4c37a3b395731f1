#pragma once

#include <string>

namespace CLI {
class App;
class Error;
}  // namespace CLI

namespace gasthaus::cli {

// What is wrong with a command line, and what would be right. For CLI::App::failure_message().
std::string explain_wrong_usage(const CLI::App* program, const CLI::Error& error);

}  // namespace gasthaus::cli
