#include <gmock/gmock.h>

#include "room/limits.hpp"
#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;
using connection::Status;
using testing::ElementsAre;
using testing::IsEmpty;

std::string saying(const std::string& text) { return R"({"chat": {"text": ")" + text + R"("}})"; }

class Durability : public testing::Test {
 protected:
  Evening evening;
  Visitor& ada = evening.host("Ada");
  Visitor& ben = evening.player("Ben");
};

TEST_F(Durability, NothingLeavesBeforeItsCommit) {
  ada.frames.clear();
  ben.frames.clear();
  ada.send_command(saying("one"));
  evening.world().run_loop();
  ben.send_command(saying(""));
  Visitor late(evening, evening.room.tokens.watch, "");
  late.dial();
  evening.world().run_loop();
  EXPECT_THAT(ada.frames, IsEmpty());
  EXPECT_THAT(ben.frames, IsEmpty());
  EXPECT_THAT(late.frames, IsEmpty());

  evening.world().settle();
  EXPECT_THAT(ben.chat(), ElementsAre("one"));
  EXPECT_THAT(late.chat(), ElementsAre("one"));
  EXPECT_EQ(ben.news.acks.back().error().code(), "invalid_text");
}

TEST_F(Durability, ABatchIsOneRowAndOneFrameAndWatchersShareTheirs) {
  Visitor& first = evening.watcher();
  Visitor& second = evening.watcher();
  evening.world().pass(10s);
  first.frames.clear();
  ben.frames.clear();
  for (const char* text : {"one", "two"}) ada.send_command(saying(text));
  ben.send_command(saying("three"));
  evening.world().settle();
  EXPECT_EQ(evening.query("SELECT count(*) FROM journal"), "1");
  EXPECT_EQ(ben.frames.size(), 1U);
  ASSERT_EQ(first.frames.size(), 1U);
  EXPECT_EQ(first.frames.back(), second.frames.back());
  EXPECT_THAT(second.chat(), ElementsAre("one", "two", "three"));
}

TEST_F(Durability, ACommandRunsOnceWhereverTheCrashFalls) {
  ada.send_command(saying("lost with the memory"));
  evening.world().run_loop();
  evening.crash();
  ada.dial();
  evening.world().settle();
  EXPECT_FALSE(ada.news.acks.back().repeat());

  ada.send_command(saying("stored, but not answered"));
  evening.world().run_loop();
  ASSERT_TRUE(evening.world().disk.work_once());
  evening.crash();
  ada.dial();
  ben.dial();
  evening.world().settle();
  EXPECT_TRUE(ada.news.acks.back().repeat());
  EXPECT_EQ(ada.news.acks.size(), 2U);
  EXPECT_THAT(ben.chat(), ElementsAre("lost with the memory", "stored, but not answered"));
}

TEST_F(Durability, AHelloWhoseWelcomeWasLostTakesNoSecondSeat) {
  Visitor cleo(evening, evening.room.tokens.play, "Cleo");
  cleo.dial();
  cleo.deaf = true;
  evening.world().settle();
  cleo.drop();
  cleo.dial();
  evening.world().settle();
  EXPECT_EQ(cleo.view().seat, 3U);
  EXPECT_EQ(ada.snapshot().seats_size(), 3);
}

TEST_F(Durability, AFailedCommitShowsNothingAndPlayGoesOnLater) {
  evening.fill_disk(true);
  ada.send_command(saying("in the failing batch"));
  evening.world().run_loop();
  ben.send_command(saying("in the next"));
  evening.world().settle();
  EXPECT_FALSE(ada.is_on_line() || ben.is_on_line());
  EXPECT_THAT(ada.news.acks, IsEmpty());
  EXPECT_THAT(ben.news.acks, IsEmpty());

  ada.dial();
  evening.world().pass(5s);
  EXPECT_EQ(ada.view().status, Status::connected);
  EXPECT_EQ(ada.news.acks.back().error().code(), "storage_unavailable");
  EXPECT_EQ(evening.player("Cleo").news.errors.at(0).code(), "storage_unavailable");

  evening.fill_disk(false);
  evening.world().pass(2s);
  ben.dial();
  evening.world().settle();
  EXPECT_THAT(ada.chat(), ElementsAre("in the next"));
}

TEST_F(Durability, TablesFollowWithinSecondsEvenAfterAFailedSave) {
  evening.fill_disk(true);
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT count(*) FROM seats"), "0");
  EXPECT_TRUE(ada.is_on_line());
  evening.fill_disk(false);
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT group_concat(name) FROM seats"), "Ada,Ben");
  EXPECT_EQ(evening.query("SELECT count(*) FROM sheets"), "2");
  EXPECT_EQ(evening.query("SELECT seq FROM rooms"), std::to_string(ada.view().seq));
  EXPECT_EQ(evening.query("SELECT count(*) FROM journal"), "0");
}

TEST_F(Durability, AnIdleRoomCostsNothingAndAnEmptyOneLeavesMemory) {
  EXPECT_EQ(ada.play(saying("back soon")), "");
  evening.world().pass(10s);
  EXPECT_FALSE(evening.world().has_alarms());
  EXPECT_EQ(evening.lobby().rooms_in_memory(), 1U);
  ada.drop();
  ben.drop();
  evening.world().pass(60s);
  EXPECT_EQ(evening.lobby().rooms_in_memory(), 0U);
  EXPECT_FALSE(evening.world().has_alarms());
  EXPECT_EQ(evening.watcher().chat(), ada.chat());
}

TEST_F(Durability, CatchingUpEndsAtTenThousandEvents) {
  v1::ClientFrame command;
  command.mutable_chat()->set_text("again");
  for (const std::uint64_t missed : {live::max_missed_events, live::max_missed_events + 1}) {
    ben.drop();
    ben.news = {};
    for (std::uint64_t i = 0; i < missed; ++i) ada.send_command(command);
    evening.world().settle();
    ben.dial();
    evening.world().settle();
    EXPECT_EQ(ben.news.new_snapshot, missed > 10'000);
    EXPECT_THAT(ben.news.live_events, IsEmpty());
    EXPECT_EQ(ben.view().seq, ada.view().seq);
    EXPECT_EQ(ben.view().status, Status::connected);
  }
}

TEST_F(Durability, ClosingAnswersWhatWasUnderWayAndSavesAll) {
  ada.send_command(saying("good night"));
  bool closed = false;
  evening.lobby().close([&] { closed = true; });
  evening.world().settle();
  EXPECT_TRUE(closed);
  EXPECT_THAT(ben.chat(), ElementsAre("good night"));
  EXPECT_EQ(ben.news.errors.at(0).code(), "restarting");
  EXPECT_EQ(evening.query("SELECT seq FROM rooms"), std::to_string(ben.view().seq));
}

}  // namespace
}  // namespace gasthaus::room
