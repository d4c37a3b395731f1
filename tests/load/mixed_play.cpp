#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <limits>
#include <map>
#include <optional>

#include "store/store.hpp"
#include "tests/audit/audit.hpp"
#include "tests/audit/wishes.hpp"
#include "tests/load/bot.hpp"
#include "tests/load/trials.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

using namespace std::chrono_literals;

// Groups of three and a watcher, who do anything in all games, and lose their connections.
struct Inn {
  void add_group() {
    const live::NewRoom& opened = rooms.emplace_back(open_room(network, *server));
    add_players(network, opened, 3, bots);
    bots.emplace_back(network, opened.id, connection::Credentials{opened.tokens.watch});
  }

  void play_for(Clock::duration time, Clock::duration gap) {
    for (const auto end = Clock::now() + time; Clock::now() < end; network.run_for(gap)) {
      Bot& bot = *std::next(bots.begin(), chance.below(bots.size()));
      bot.dial(server->port());
      if (bot.unanswered() < 20) bot.send(any_wish(bot.view(), chance));
      if (chance.one_in(200)) bot.hang_up();
    }
  }

  ScratchFolder data;
  Network network;
  std::optional<Server> server{serve_command(data.path())};
  Chance chance{1};
  std::list<live::NewRoom> rooms;
  std::list<Bot> bots;
};

std::uintmax_t kib_of(const std::filesystem::path& file) {
  std::error_code absent;
  const std::uintmax_t bytes = std::filesystem::file_size(file, absent);
  return absent ? 0 : bytes >> 10;
}

}  // namespace

void kill_under_load(int size) {
  Inn inn;
  for (int i = 0; i < 5; ++i) inn.add_group();
  std::map<const Bot*, std::vector<live::Frame>> frames;
  for (Bot& bot : inn.bots) {
    bot.on_frame = [&kept = frames[&bot]](std::string_view bytes) {
      kept.push_back(std::make_shared<const std::string>(bytes));
    };
  }
  bring_in(inn.network, *inn.server, inn.bots);
  std::size_t under_way = 0;
  for (int round = 0; round < size; ++round) {
    // Some last long enough for the tables to be saved.
    inn.play_for(std::chrono::milliseconds(inn.chance.below(round % 8 == 7 ? 4000 : 500)), 300us);
    for (const Bot& bot : inn.bots) under_way += bot.unanswered();
    inn.server.emplace(serve_command(inn.data.path()));
  }
  inn.network.run_until("all answers", [&] {
    for (Bot& bot : inn.bots) bot.dial(inn.server->port());
    return std::ranges::all_of(inn.bots,
                               [](const Bot& bot) { return bot.is_in() && bot.unanswered() == 0; });
  });
  inn.server.reset();

  const auto store = store::Store::open(inn.data.path(), std::nullopt).value();
  std::size_t events = 0;
  for (const live::NewRoom& room : inn.rooms) {
    const Audit audit(store->turns_after(room.id, 0, std::numeric_limits<std::size_t>::max()));
    events += audit.events();
    for (const Bot& bot : inn.bots) {
      if (bot.room() != room.id) continue;
      audit.check_all_is_stored(frames[&bot]);
      if (bot.view().seat == 0) audit.check_dice_log(bot.view().snapshot.fairness().head().hash());
    }
  }
  fmt::print(
      "{} kills, with {} commands under way at them: of {} events, none that was seen is "
      "lost, and no command was applied twice.\n",
      size, under_way, events);
}

void play_for_long(int size) {
  Inn inn;
  for (int i = 0; i < 50; ++i) inn.add_group();
  for (int minute = 1; minute <= size; ++minute) {
    std::uintmax_t largest_wal = 0;
    for (int i = 0; i < 12; ++i) {
      inn.play_for(5s, 2ms);
      largest_wal = std::max(largest_wal, kib_of(inn.data.path() / "gasthaus.db-wal"));
      for (int gone = 0; gone < 4; ++gone) inn.bots.pop_front();
      inn.add_group();
    }
    fmt::print("Minute {}: memory {} KiB, WAL {} KiB, database {} KiB, CPU {:.1f} s\n", minute,
               inn.server->resident_bytes() >> 10, largest_wal,
               kib_of(inn.data.path() / "gasthaus.db"), inn.server->cpu_seconds());
    std::fflush(stdout);
  }
}

}  // namespace gasthaus::tests
