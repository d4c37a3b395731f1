#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <map>

#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;

// Three players and a watcher in all games at once, while connections drop and the server crashes.
class RandomEvening : public testing::TestWithParam<unsigned> {
 protected:
  std::size_t below(std::size_t count) { return random() % count; }

  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

  std::string step_for(const Visitor& player) {
    const v1::Place& place = player.snapshot().adventure().party().place();
    return fmt::format(
        R"({{"adventure": {{"step": {{"direction": {}, "from": {{"map": "{}", "x": {}, "y": {}}}}}}}}})",
        1 + below(4), place.map(), place.x(), place.y());
  }

  std::string answer_for(const Visitor& player) {
    for (const v1::Prompt& prompt : player.snapshot().prompts()) {
      if (std::ranges::count(prompt.seats(), player.view().seat) == 0 || below(3) == 0) continue;
      const v1::Choice& choice = prompt.choices(static_cast<int>(below(prompt.choices().size())));
      return fmt::format(
          R"({{"choose": {{"prompt": "{}", "choice": "{}", "amount": {}, "text": "x"}}}})",
          prompt.id(), choice.id(), choice.amount().min());
    }
    return step_for(player);
  }

  std::string any_command(const Visitor& player) {
    return one_of<std::string>(
        {step_for(player), step_for(player), answer_for(player), answer_for(player),
         answer_for(player), R"({"adventure": {"talk": {}}})",
         fmt::format(R"({{"adventure": {{"open": {{"menu": {}}}}}}})", 1 + below(4)),
         fmt::format(R"({{"table": {{"press": {}}}}})", 1 + below(8)),
         fmt::format(R"({{"table": {{"shoot": {{"aimX": 1, "aimY": 0.{}, "speed": 2}}}}}})",
                     below(9)),
         fmt::format(R"({{"chat": {{"text": "{}", "to": [{}]}}}})", ++lines_, one_of({"", "2"})),
         fmt::format(R"({{"roll": {{"formula": "6/(d6-3)+1", "hidden": {}}}}})", below(2) == 0),
         fmt::format(R"({{"roll": {{"attempt": {{}}, "request": {}}}}})", below(4)),
         R"({"tray": {"ask": {"seats": [2, 3], "attempt": {"difficulty": "12"}, "hiddenDifficulty": true}}})",
         fmt::format(R"({{"tray": {{"setRuleset": {{"id": "{}"}}}}}})",
                     one_of({"hope-fear", "two-dice"})),
         fmt::format(R"({{"host": {{"{}": {}}}}})", one_of({"closeChat", "muteWatchers"}),
                     below(2) == 0),
         one_of({R"({"watcherChat": {"text": "Hi"}})", R"({"host": {"passRole": 1}})",
                 R"({"host": {"passRole": 2}})"}),
         one_of({R"({"reveal": {}})", R"({"reveal": {"hidden": true}})",
                 R"({"tray": {"addCharacter": "Rat"}})"})});
  }

  void anything_happens() {
    Visitor& somebody = *everybody[below(everybody.size())];
    const std::size_t what = below(100);
    if (what < 55) {
      Visitor& player = *everybody[below(3)];
      player.send_command(any_command(player));
      ++sent[&player];
    } else if (what < 70) {
      evening.world().run_loop();
    } else if (what < 80) {
      evening.world().disk.work_once();
    } else if (what < 85) {
      evening.world().pass(one_of({1s, 4s, 40s}));
    } else if (what < 87) {
      somebody.drop();
    } else if (what < 88) {
      evening.crash();
    } else {
      somebody.dial();
    }
  }

  std::mt19937 random{GetParam()};
  Evening evening{GetParam()};
  std::array<Visitor*, 4> everybody{&evening.host("Ada"), &evening.player("Ben"),
                                    &evening.player("Cleo"), &evening.watcher()};
  std::map<const Visitor*, std::size_t> sent;

 private:
  int lines_ = 0;
};

TEST_P(RandomEvening, EachEndsWithWhatAFreshSnapshotOfTheReloadedRoomShows) {
  for (int i = 0; i < 600; ++i) anything_happens();
  for (Visitor* visitor : everybody) visitor->dial();
  evening.world().settle();
  evening.crash();

  for (const Visitor* visitor : everybody) {
    const std::string& token = visitor->view().seat_token;
    const Visitor& fresh = token.empty() ? evening.watcher() : evening.visit(token, "");
    EXPECT_EQ(difference(visitor->snapshot(), fresh.snapshot()), "");
    EXPECT_EQ(visitor->news.acks.size(), sent[visitor]);
    for (const v1::Ack& ack : visitor->news.acks) EXPECT_NE(ack.error().code(), "server_fault");
    auto lines = visitor->chat();
    std::ranges::sort(lines);
    EXPECT_EQ(std::ranges::adjacent_find(lines), lines.end());
  }
  EXPECT_GT(everybody.back()->view().seq, 100U);
  for (const v1::Event& event : everybody.back()->news.live_events) {
    EXPECT_TRUE(!event.has_audience() || event.has_watcher_chatted());
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEvening, testing::Range(1U, 17U));

}  // namespace
}  // namespace gasthaus::room
