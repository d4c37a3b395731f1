#include "cli/server.hpp"

#include <fmt/core.h>
#include <google/protobuf/stubs/logging.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>

#include "base/share_folder.hpp"
#include "cli/admin_desk.hpp"
#include "net/lan_address.hpp"
#include "net/listener.hpp"
#include "net/routes.hpp"
#include "room/load_catalog.hpp"
#include "room/workshop/adventure_watch.hpp"

namespace gasthaus::cli {
namespace {

// For the goodbyes to leave the machine.
constexpr std::chrono::milliseconds parting_time{200};

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("gasthaus"));
  spdlog::set_pattern("%Y-%m-%d %T %^%l%$ %v");
  // Protobuf would log every frame that is not UTF-8, though its sender has been told.
  google::protobuf::SetLogHandler([](auto level, const char*, int, const std::string& message) {
    spdlog::log(
        level == google::protobuf::LOGLEVEL_FATAL ? spdlog::level::critical : spdlog::level::debug,
        message);
  });
  // A closed pipe or a file at its size limit is an error to handle, and no reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

std::string url_of(const net::Listener& listener, std::string host) {
  if (listener.is_on_all_addresses()) host = net::lan_address().value_or("127.0.0.1");
  if (host.contains(':')) host = "[" + host + "]";
  return fmt::format("http://{}:{}", host, listener.port());
}

std::string links_of(const room::NewRoom& room, const std::string& url) {
  return fmt::format(
      "\nHere is a new room. The links of earlier rooms still work.\n"
      "  Host:   {0}/r/{1}#{2}\n"
      "  Play:   {0}/r/{1}#{3}\n"
      "  Watch:  {0}/r/{1}#{4}\n"
      "Open a link in a browser, or with: gasthaus-client LINK\n",
      url, room.id, room.tokens.host, room.tokens.play, room.tokens.watch);
}

void announce(const net::Listener& listener, const settings::Settings& options,
              room::Lobby& lobby) {
  const std::string url = url_of(listener, options.listen.host);
  const auto say = [url, local = listener.is_loopback()](const std::string& links) {
    const std::string text =
        fmt::format("Gasthaus is open at {}/\n{}\n{}", url,
                    local ? "Only this machine can reach it. Start it with --lan to let others in."
                          : "Others on this network can reach it.",
                    links);
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
  };
  if (options.no_room) return say("");
  lobby.open_room({.name = "Game night"}, [say, url](Outcome<room::NewRoom> room) {
    say(room ? links_of(*room, url) : room.error().message + "\n");
  });
}

}  // namespace

Outcome<> run_server(const settings::Settings& options) {
  prepare_process();
  const auto store = store::Store::open(options.data, options.shard);
  if (!store) return std::unexpected(store.error());
  auto content = room::load_catalog(share_folder(), options.adventures);
  if (!content) return std::unexpected(content.error());

  net::EventLoop loop;
  room::Lobby lobby(**store, content->catalog, loop.surroundings(), options.room_limits);
  net::Routes routes({lobby, content->catalog, loop.surroundings()},
                     net::Files(share_folder() / "web", content->images));
  const auto listener = net::Listener::open(loop, options.listen.host, options.listen.port, routes);
  if (!listener) return std::unexpected(listener.error());
  spdlog::info("Serving shard {} from {}.", (*store)->shard(),
               std::filesystem::absolute(options.data).string());
  std::optional<room::AdventureWatch> watch;
  if (options.watch && options.adventures) {
    watch.emplace(*options.adventures, share_folder(), content->catalog, loop.surroundings(),
                  [&](const content::Images& images) {
                    routes.add_images(images);
                    lobby.follow_edits();
                  });
  }
  AdminDesk admin(loop, lobby, options, url_of(**listener, options.listen.host));
  announce(**listener, options, lobby);

  std::unique_ptr<room::Alarm> parting;
  loop.on_stop_signal([&] {
    spdlog::info("Stopping.");
    (*listener)->close();
    admin.close();
    lobby.close(
        [&] { parting = loop.surroundings().clock.after(parting_time, [&] { loop.stop(); }); });
  });
  loop.run();
  return {};
}

}  // namespace gasthaus::cli
