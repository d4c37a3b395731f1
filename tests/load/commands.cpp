#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "tests/load/bot.hpp"
#include "tests/load/trials.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

constexpr int seats_per_room = 4;

// A client of Colyseus. Its message is answered when the room's broadcast of it comes back.
class RelayBot final : public Sender, Socket::Listener {
 public:
  RelayBot(Network& network, std::uint16_t port, const std::string& path, char seat)
      : message_(std::string{room_data_bytes, 1} + std::string(100, seat)),
        socket_(network.dial(port, path, "", *this)) {}

  bool is_in() const { return joined_; }

 private:
  static constexpr char join_room = 10;
  static constexpr char room_data_bytes = 17;

  void send_command() override { socket_->send(message_); }
  void opened() override {}
  void closed() override { throw std::runtime_error("Colyseus has hung up."); }

  void received(std::string_view message) override {
    if (message == message_) return answered();
    if (!message.starts_with(join_room)) return;
    socket_->send({join_room});
    joined_ = true;
  }

  std::string message_;
  std::unique_ptr<Socket> socket_;
  bool joined_ = false;
};

template <class Kind>
void report_both_loads(Network& network, const Server& server, std::list<Kind>& bots) {
  std::vector<Sender*> senders;
  senders.reserve(bots.size());
  for (Kind& bot : bots) senders.push_back(&bot);
  for (const double rate : {1000, 0}) {
    const Measure found = drive(network, server, senders, rate, std::chrono::seconds(12));
    fmt::print(R"({{"load": "{}", "perSecond": {:.0f}, "cpuMicroseconds": {:.1f}, )"
               R"("medianMs": {:.2f}, "p99Ms": {:.2f}}})"
               "\n",
               rate == 0 ? "saturated" : "steady", found.per_second, found.cpu_microseconds,
               found.median_ms, found.p99_ms);
  }
}

}  // namespace

void measure_rolls(int size) {
  const ScratchFolder data;
  Network network;
  const Server server(serve_command(data.path()));
  std::list<Bot> bots;
  for (int i = 0; i < size; ++i) {
    add_players(network, open_room(network, server), seats_per_room, bots);
  }
  bring_in(network, server, bots);
  // The first saving of all these new rooms is no cost of a roll.
  network.run_for(std::chrono::seconds(4));
  report_both_loads(network, server, bots);
}

void measure_relay(int size) {
  Network network;
  const Server server({"node", source_folder() / "tests/bench/rooms/relay.js"});
  std::list<RelayBot> bots;
  for (int i = 0; i < size; ++i) {
    std::string way_in = "/matchmake/create/relay";
    for (char seat = 0; seat < seats_per_room; ++seat) {
      const auto place = boost::json::parse(network.post(server.port(), way_in, "{}"));
      const auto text = [&](const char* key) { return std::string(place.at(key).as_string()); };
      way_in = "/matchmake/joinById/" + text("roomId");
      const RelayBot& bot = bots.emplace_back(
          network, server.port(),
          fmt::format("/{}/{}?sessionId={}", text("processId"), text("roomId"), text("sessionId")),
          seat);
      network.run_until("a seat in Colyseus", [&] { return bot.is_in(); });
    }
  }
  network.run_for(std::chrono::seconds(4));
  report_both_loads(network, server, bots);
}

}  // namespace gasthaus::tests
