#include <fmt/core.h>

#include <csignal>
#include <functional>

#include "tests/load/bot.hpp"
#include "tests/load/trials.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

constexpr int starts = 15;

struct Times {
  double start_ms;
  double join_ms;
  double command_ms;
};

// Medians of fresh starts, so that the room is never in memory.
Times time_a_visit(const std::filesystem::path& data, const std::vector<live::NewRoom>& rooms) {
  std::vector<double> starting;
  std::vector<double> joining;
  std::vector<double> commands;
  for (int i = 0; i < starts; ++i) {
    Network network;
    auto began = Clock::now();
    Server server(serve_command(data));
    starting.push_back(milliseconds_since(began));

    std::list<Bot> bots;
    add_players(network, rooms[rooms.size() * i / starts], 1, bots);
    began = Clock::now();
    bring_in(network, server, bots);
    joining.push_back(milliseconds_since(began));

    Bot& bot = bots.front();
    bot.on_answer = [&](double milliseconds) { commands.push_back(milliseconds); };
    for (int roll = 0; roll < 10; ++roll) {
      bot.send_timed();
      network.run_until("a roll", [&] { return bot.waiting() == 0; });
    }
    server.signal(SIGTERM);
  }
  return {percentile(starting, 0.5), percentile(joining, 0.5), percentile(commands, 0.5)};
}

using Grow = std::function<void(Network&, const Server&, std::vector<live::NewRoom>&, int size)>;

void compare_with_a_tenth(std::string_view things, int size, const Grow& grow_to) {
  const ScratchFolder data;
  std::vector<live::NewRoom> rooms;
  for (const int stage : {size / 10, size}) {
    {
      Network network;
      Server server(serve_command(data.path()));
      grow_to(network, server, rooms, stage);
      server.signal(SIGTERM);
    }
    const Times times = time_a_visit(data.path(), rooms);
    fmt::print("{} {}: start {:.1f} ms, join {:.1f} ms, command {:.2f} ms, database {} MiB\n",
               stage, things, times.start_ms, times.join_ms, times.command_ms,
               std::filesystem::file_size(data.path() / "gasthaus.db") >> 20);
  }
}

}  // namespace

void measure_many_rooms(int size) {
  compare_with_a_tenth("rooms", size,
                       [](Network& network, const Server& server, auto& rooms, int count) {
                         while (std::ssize(rooms) < count)
                           rooms.push_back(open_room(network, server));
                       });
}

void measure_long_history(int size) {
  compare_with_a_tenth("events", size,
                       [](Network& network, const Server& server, auto& rooms, int count) {
                         if (rooms.empty()) rooms.push_back(open_room(network, server));
                         std::list<Bot> bots;
                         add_players(network, rooms.front(), 1, bots);
                         bring_in(network, server, bots);
                         for (Bot& bot = bots.front(); std::cmp_less(bot.view().seq, count);) {
                           for (int i = 0; i < 500; ++i) bot.send_timed();
                           network.run_until("rolls", [&] { return bot.waiting() == 0; });
                         }
                       });
}

}  // namespace gasthaus::tests
