#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include <map>

#include "connection/view.hpp"
#include "gasthaus/v1/replay.pb.h"
#include "room/limits.hpp"
#include "tests/room/difference.hpp"
#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;

class Past : public testing::Test {
 protected:
  template <class Message>
  Message fetched(auto ask) {
    Message message;
    ask(live::Pass{evening.room.id, evening.room.tokens.host}, [&](Outcome<std::string> json) {
      EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(json.value(), &message).ok());
    });
    evening.world().settle();
    return message;
  }

  v1::Replay replay(std::uint64_t seq) {
    return fetched<v1::Replay>([&](live::Pass pass, auto done) {
      evening.lobby().requests().replay(std::move(pass), seq, done);
    });
  }

  v1::Snapshot room_at(std::uint64_t seq) {
    v1::Replay stretch = replay(seq);
    EXPECT_LE(stretch.first_seq(), seq);
    EXPECT_GE(stretch.last_seq(), seq);
    EXPECT_LE(stretch.events_size(), live::events_per_keyframe + 20);
    for (const v1::Event& event : stretch.events()) {
      if (event.seq() <= seq) connection::apply(*stretch.mutable_snapshot(), event);
    }
    return stretch.snapshot();
  }

  std::vector<std::string> story() {
    const auto timeline = fetched<v1::Timeline>([&](live::Pass pass, auto done) {
      evening.lobby().requests().timeline(std::move(pass), done);
    });
    std::vector<std::string> sentences;
    for (const v1::Event& event : timeline.highlights()) {
      EXPECT_LT(event.highlighted().from_seq(), event.seq());
      sentences.push_back(event.highlighted().text());
    }
    return sentences;
  }

  Evening evening;
  Visitor& ada = evening.host("Ada");
};

TEST_F(Past, AReplayShowsWhatAWatcherSawThen) {
  Visitor& watcher = evening.watcher();
  std::map<std::uint64_t, v1::Snapshot> seen{{watcher.view().seq, watcher.snapshot()}};
  for (int round = 0; round < 8; ++round) {
    ASSERT_EQ(ada.play(R"({"table": {"rack": {"balls": 7}}})"), "");
    ASSERT_EQ(ada.play(R"({"adventure": {"wait": {"minutes": 60}}})"), "");
    ASSERT_EQ(ada.play(R"({"chat": {"text": "a secret", "to": [1]}})"), "");
    for (int i = 0; i < 280; ++i) ada.send_command(R"({"roll": {"formula": "d6"}})");
    evening.world().pass(round % 2 == 0 ? 1s : 4s);
    seen[watcher.view().seq] = watcher.snapshot();
  }
  evening.crash();

  EXPECT_EQ(evening.query("SELECT count(*) FROM keyframes"), "2");
  for (auto& [seq, snapshot] : seen) {
    // A replay's log may begin later, but not by much.
    snapshot.mutable_log()->DeleteSubrange(0, std::max(snapshot.log_size() - 190, 0));
    EXPECT_EQ(difference(room_at(seq), snapshot), "") << seq;
    EXPECT_FALSE(replay(seq).SerializeAsString().contains("a secret"));
  }
  EXPECT_EQ(replay(replay(0).last_seq()).first_seq(), replay(0).last_seq());
  EXPECT_EQ(replay(1'000'000).last_seq(), seen.rbegin()->first);
}

TEST_F(Past, TheTimelineTellsTheEvening) {
  ASSERT_EQ(ada.play(R"({"table": {"rack": {"balls": 16}}})"), "");
  ASSERT_EQ(ada.play(R"({"table": {"shoot": {"aimX": 1, "speed": 4}}})"), "");
  evening.crash();
  evening.player("Ben");
  EXPECT_THAT(story(),
              testing::ElementsAre("Ada took a seat.", "Ada broke the rack.", "Ben took a seat."));
}

TEST_F(Past, OnlyOpenChecksWithRareDiceAreHighlights) {
  for (int i = 0; i < 100; ++i) ada.send_command(R"({"roll": {"attempt": {}, "hidden": true}})");
  evening.world().settle();
  EXPECT_EQ(story().size(), 1U);

  ada.news = {};
  for (int i = 0; i < 100; ++i) ada.send_command(R"({"roll": {"attempt": {}}})");
  evening.world().settle();
  const auto rare = std::ranges::count_if(ada.news.live_events, [](const v1::Event& event) {
    return event.has_rolled() && (event.rolled().faces(0) == 1 || event.rolled().faces(0) == 20);
  });
  EXPECT_GT(rare, 0);
  EXPECT_EQ(story().size(), 1 + rare);
}

}  // namespace
}  // namespace gasthaus::room
