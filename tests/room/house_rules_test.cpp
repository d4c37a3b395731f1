#include <gmock/gmock.h>

#include "room/limits.hpp"
#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class HouseRules : public testing::Test {
 protected:
  static std::vector<std::string> gallery(const Visitor& visitor) {
    std::vector<std::string> lines;
    for (const v1::Event& line : visitor.snapshot().watcher_chat()) {
      lines.push_back(line.watcher_chatted().name() + ": " + line.watcher_chatted().text());
    }
    return lines;
  }

  static std::string refusal(const Visitor& visitor) { return visitor.view().refusal.code(); }

  Outcome<live::NewRoom> renew(const std::string& token) {
    Outcome<live::NewRoom> renewed;
    evening.lobby().requests().renew_links({evening.room.id, token},
                                           [&](auto links) { renewed = links; });
    evening.world().settle();
    return renewed;
  }

  Evening evening;
  Visitor& ada = evening.host("Ada");
  Visitor& ben = evening.player("Ben");
  Visitor& watcher = evening.watcher();
};

TEST_F(HouseRules, AreForHostsAlone) {
  for (const std::string command :
       {R"("lock": true)", R"("muteWatchers": true)", R"("closeChat": true)", R"("removeSeat": 1)",
        R"("passRole": 1)"}) {
    EXPECT_EQ(ben.play(R"({"host": {)" + command + "}}"), "hosts_only");
    EXPECT_EQ(watcher.play(R"({"host": {)" + command + "}}"), "watching");
  }
  EXPECT_EQ(ada.play(R"({"host": {"removeSeat": 1}})"), "own_seat");
  EXPECT_EQ(ada.play(R"({"host": {"passRole": 3}})"), "no_such_seat");
  EXPECT_EQ(renew(ben.view().seat_token).error().code, "hosts_only");
}

TEST_F(HouseRules, ARemovedSeatLosesItsTokenHeroAndRequests) {
  ASSERT_EQ(ada.snapshot().adventure().heroes(1).seat(), 2U);
  ASSERT_EQ(ada.play(R"({"tray": {"ask": {"seats": [2], "attempt": {}}}})"), "");
  ASSERT_EQ(ada.play(R"({"host": {"removeSeat": 2}})"), "");
  EXPECT_EQ(refusal(ben), "removed");
  EXPECT_TRUE(watcher.snapshot().seats(1).removed());
  EXPECT_EQ(ada.snapshot().adventure().heroes(1).seat(), 0U);
  EXPECT_TRUE(ada.snapshot().tray().requests().empty());
  EXPECT_EQ(ada.play(R"({"chat": {"text": "Psst", "to": [2]}})"), "no_such_seat");

  evening.crash();
  EXPECT_EQ(refusal(evening.visit(ben.view().seat_token, "")), "removed");
  const Visitor& another = evening.player("Ben");
  EXPECT_EQ(another.view().seat, 3U);
  EXPECT_EQ(another.snapshot().seats(2).name(), "Ben");
}

TEST_F(HouseRules, RemovedSeatsCountTowardsAllThatARoomEverGivesOut) {
  watcher.drop();
  for (std::size_t seat = 3; seat <= max_seats_ever; ++seat) {
    ASSERT_EQ(evening.player("Cleo").view().seat, seat);
    ASSERT_EQ(ada.play(R"({"host": {"removeSeat": )" + std::to_string(seat) + "}}"), "");
  }
  EXPECT_EQ(refusal(evening.player("Cleo")), "room_full");
  EXPECT_EQ(evening.visit(ben.view().seat_token, "").view().seat, 2U);
}

TEST_F(HouseRules, ALockKeepsOutOnlyNewPlayers) {
  ASSERT_EQ(ada.play(R"({"host": {"lock": true}})"), "");
  evening.world().pass(5s);
  evening.crash();
  EXPECT_EQ(refusal(evening.player("Cleo")), "locked");
  EXPECT_EQ(evening.visit(ben.view().seat_token, "").view().seat, 2U);
  EXPECT_TRUE(evening.watcher().snapshot().house_rules().locked());
  ASSERT_EQ(evening.host("Dan").play(R"({"host": {"lock": false}})"), "");
  EXPECT_EQ(evening.player("Cleo").view().seat, 4U);
}

TEST_F(HouseRules, NewLinksEndTheOldOnesButNoSeat) {
  const live::NewRoom renewed = renew(ada.view().seat_token).value();
  EXPECT_EQ(refusal(watcher), "wrong_token");
  EXPECT_EQ(ben.play(R"({"chat": {"text": "Still here"}})"), "");
  evening.crash();
  EXPECT_EQ(refusal(evening.host("Eve")), "wrong_token");
  EXPECT_EQ(refusal(evening.player("Eve")), "wrong_token");
  EXPECT_EQ(evening.visit(renewed.tokens.play, "Cleo").view().seat, 3U);
  EXPECT_THAT(evening.visit(renewed.tokens.watch, "").chat(), ElementsAre("Still here"));
}

TEST_F(HouseRules, TheRoleTakesWhatItSeesAlong) {
  ASSERT_EQ(watcher.play(R"({"watcherChat": {"text": "Hello"}})"), "");
  ASSERT_EQ(ada.play(R"({"adventure": {"open": {"menu": "MENU_GAME_MASTER"}}})"), "");
  ASSERT_EQ(ada.play(R"({"host": {"passRole": 2}})"), "");
  EXPECT_EQ(ada.view().role, v1::ROLE_PLAYER);
  EXPECT_EQ(ada.snapshot().tray().sheets_size(), 1);
  EXPECT_TRUE(ada.snapshot().prompts().empty());
  EXPECT_TRUE(gallery(ada).empty());
  EXPECT_EQ(ben.view().role, v1::ROLE_HOST);
  EXPECT_EQ(ben.snapshot().tray().sheets_size(), 2);
  EXPECT_EQ(gallery(ben).size(), 1U);
  EXPECT_EQ(ada.play(R"({"host": {"lock": true}})"), "hosts_only");
  EXPECT_EQ(ben.play(R"({"host": {"lock": true}})"), "");
}

TEST_F(HouseRules, WatchersHaveAChatThatPlayersDoNotGet) {
  EXPECT_EQ(watcher.play(R"({"watcherChat": {"text": "Go left"}})"), "");
  EXPECT_EQ(watcher.play(R"({"watcherChat": {"text": "No, right", "name": "Zoë"}})"), "");
  EXPECT_EQ(ada.play(R"({"watcherChat": {"text": "Hush", "name": "Zoë"}})"), "");
  EXPECT_EQ(ben.play(R"({"watcherChat": {"text": "What?"}})"), "hosts_only");
  EXPECT_EQ(watcher.play(R"({"chat": {"text": "Ben!"}})"), "watching");
  for (const live::Frame& frame : ben.frames) EXPECT_FALSE(frame->contains("Go left"));

  ASSERT_EQ(ada.play(R"({"host": {"muteWatchers": true}})"), "");
  EXPECT_EQ(watcher.play(R"({"watcherChat": {"text": "Boo"}})"), "muted");
  evening.world().pass(5s);
  evening.crash();
  EXPECT_THAT(gallery(evening.watcher()),
              ElementsAre("Watcher 1: Go left", "Zoë: No, right", "Ada: Hush"));
}

TEST_F(HouseRules, AWatcherCannotFloodTheChat) {
  const std::string line = R"({"watcherChat": {"text": "First!"}})";
  for (int i = 0; i < chat_per_watcher.burst; ++i) ASSERT_EQ(watcher.play(line), "");
  EXPECT_EQ(watcher.play(line), "too_fast");
  EXPECT_EQ(evening.watcher().play(line), "");
  evening.world().pass(2s);
  EXPECT_EQ(watcher.play(line), "");
}

TEST_F(HouseRules, AClosedChatStaysFromWatchersAlsoOnceItIsOpenAgain) {
  ASSERT_EQ(ben.play(R"({"chat": {"text": "before"}})"), "");
  ASSERT_EQ(ada.play(R"({"host": {"closeChat": true}})"), "");
  ASSERT_EQ(ben.play(R"({"chat": {"text": "between"}})"), "");
  ASSERT_EQ(ada.play(R"({"host": {"closeChat": false}})"), "");
  ASSERT_EQ(ben.play(R"({"chat": {"text": "after"}})"), "");
  EXPECT_THAT(watcher.chat(), ElementsAre("before", "after"));
  EXPECT_THAT(evening.watcher().chat(), ElementsAre("before", "after"));
  EXPECT_THAT(evening.player("Cleo").chat(), ElementsAre("before", "between", "after"));
}

TEST_F(HouseRules, WhatPlayersDoIsPassedOnAndNotStored) {
  const std::uint64_t seq = watcher.view().seq;
  v1::ClientFrame frame;
  frame.mutable_doing()->set_seat(1);
  frame.mutable_doing()->set_game(v1::GAME_TABLE);
  ben.send_transient(frame);
  evening.world().pass(1s);
  ASSERT_EQ(watcher.view().presence.doings_size(), 1);
  EXPECT_EQ(watcher.view().presence.doings(0).seat(), 2U);
  EXPECT_EQ(watcher.view().presence.doings(0).game(), v1::GAME_TABLE);
  EXPECT_EQ(watcher.view().seq, seq);
}

TEST_F(HouseRules, ARoomCountsAsPlayedInFromItsFirstRealCommand) {
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT played_ms FROM rooms"), "0");
  ASSERT_EQ(ben.play(R"({"roll": {"formula": "d6"}})"), "");
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT played_ms - opened_ms FROM rooms"), "5000");
}

}  // namespace
}  // namespace gasthaus::room
