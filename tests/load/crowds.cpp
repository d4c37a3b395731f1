#include <fmt/core.h>

#include <algorithm>

#include "tests/load/bot.hpp"
#include "tests/load/trials.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

using namespace std::chrono_literals;

void add_watchers(Network& network, const live::NewRoom& room, int count, std::list<Bot>& bots) {
  for (int i = 0; i < count; ++i) {
    bots.emplace_back(network, room.id, connection::Credentials{room.tokens.watch});
  }
}

}  // namespace

void measure_idling(int size) {
  constexpr int rooms = 100;
  const ScratchFolder data;
  Network network;
  const Server server(serve_command(data.path()));
  std::list<Bot> players;
  std::list<Bot> watchers;
  for (int i = 0; i < rooms; ++i) {
    const live::NewRoom room = open_room(network, server);
    add_players(network, room, 1, players);
    add_watchers(network, room, size / rooms, watchers);
  }
  bring_in(network, server, players);
  network.run_for(7s);
  const std::size_t bytes_before = server.resident_bytes();
  bring_in(network, server, watchers);
  network.run_for(7s);

  const double cpu_before = server.cpu_seconds();
  constexpr auto idle_time = 60s;
  network.run_for(idle_time);
  fmt::print("{} idle connections: {:.1f} KiB each, and {:.2f}% of a core in all\n",
             std::ranges::count_if(watchers, &Bot::is_in),
             static_cast<double>(server.resident_bytes() - bytes_before) / 1024 / size,
             (server.cpu_seconds() - cpu_before) * 100 / idle_time.count());
}

void measure_audience(int size) {
  constexpr int rolls = 100;
  const ScratchFolder data;
  Network network;
  const Server server(serve_command(data.path()));
  const live::NewRoom room = open_room(network, server);
  std::list<Bot> players;
  std::list<Bot> watchers;
  add_watchers(network, room, size, watchers);
  add_players(network, room, 4, players);
  bring_in(network, server, watchers);
  bring_in(network, server, players);
  network.run_for(4s);

  int heard = 0;
  for (Bot& watcher : watchers) watcher.on_frame = [&heard](std::string_view) { ++heard; };
  std::vector<double> player_waits;
  std::vector<double> last_watcher_waits;
  Bot& roller = players.back();
  roller.on_answer = [&](double milliseconds) { player_waits.push_back(milliseconds); };
  const double cpu_before = server.cpu_seconds();
  for (int i = 1; i <= rolls; ++i) {
    const auto start = Clock::now();
    roller.send_timed();
    network.run_until("all watchers", [&] { return heard >= i * size && roller.waiting() == 0; });
    last_watcher_waits.push_back(milliseconds_since(start));
  }
  fmt::print(
      "{} watchers: a roll is answered in {:.2f} ms, and reaches the last watcher in {:.1f} "
      "ms (medians), for {:.1f} µs of CPU a watcher\n",
      size, percentile(player_waits, 0.5), percentile(last_watcher_waits, 0.5),
      (server.cpu_seconds() - cpu_before) * 1e6 / rolls / size);
}

}  // namespace gasthaus::tests
