#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "cli/server.hpp"
#include "cli/subcommands.hpp"

namespace gasthaus::cli {
namespace {

void read_listen_address(const std::string& text, ServerOptions& options) {
  const std::size_t colon = text.rfind(':');
  const char* end = text.data() + text.size();
  const auto port = std::from_chars(text.data() + (colon + 1), end, options.port);
  if (colon == std::string::npos || colon == 0 || port.ec != std::errc() || port.ptr != end) {
    throw CLI::ValidationError("--listen",
                               fmt::format("'{}' is not HOST:PORT, such as 127.0.0.1:8080.", text));
  }
  const bool in_brackets = text.front() == '[' && text[colon - 1] == ']';
  options.host = in_brackets ? text.substr(1, colon - 2) : text.substr(0, colon);
}

std::string complaint_about_shard(const std::string& name) {
  const bool plain = std::ranges::all_of(
      name, [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); });
  if (plain && !name.empty() && name.size() <= 16) return "";
  return fmt::format("'{}' is no shard name. Use 1 to 16 small letters and digits.", name);
}

}  // namespace

void add_serve(CLI::App& app, int& status) {
  auto options = std::make_shared<ServerOptions>();
  CLI::App* serve = app.add_subcommand("serve", "Run the server, and print a new room's links");
  serve->footer("Example:\n  gasthaus serve --lan --data ~/game-nights");
  serve->add_option("--data", options->data, "Where rooms are kept (default: gasthaus-data)")
      ->type_name("DIR");
  serve
      ->add_option_function<std::string>(
          "--listen", [options](const std::string& text) { read_listen_address(text, *options); },
          "Where to listen; port 0 takes a free one (default: 127.0.0.1:8080)")
      ->type_name("HOST:PORT");
  const CLI::Option* lan = serve->add_flag("--lan")->description(
      "Listen on all addresses, and print links that others can use");
  serve->add_option("--shard", options->shard, "What room ids begin with (default: s0)")
      ->type_name("NAME")
      ->check(complaint_about_shard);
  serve
      ->add_option("--adventures", options->adventures,
                   "An adventure to offer, or a folder of them")
      ->type_name("DIR");
  serve->add_flag("--no-room", options->no_room, "Open no room at the start, and print no links");

  serve->callback([options, lan, &status] {
    if (*lan) options->host = "0.0.0.0";
    if (const auto served = run_server(*options); !served) {
      fmt::print(stderr, "{}\n", served.error().message);
      status = status_refused;
    }
  });
}

}  // namespace gasthaus::cli
