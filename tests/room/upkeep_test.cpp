#include <gmock/gmock.h>

#include <set>

#include "store/copies/copies.hpp"
#include "tests/room/evening.hpp"
#include "upkeep/backup_schedule.hpp"
#include "upkeep/room_admin.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using testing::ElementsAre;

class Upkeep : public testing::Test {
 protected:
  void restart(const upkeep::Expiry& expiry = {}) {
    admin.reset();
    evening.crash();
    admin.emplace(evening.lobby(), expiry);
  }

  std::filesystem::path data() const {
    return std::filesystem::path(evening.query("SELECT file FROM pragma_database_list"))
        .parent_path();
  }

  // Some megabytes, so that it takes several transactions to move.
  void talk_a_lot() {
    v1::ClientFrame line;
    line.mutable_chat()->set_text(std::string(2000, 'x'));
    for (int round = 0; round < 40; ++round) {
      for (int i = 0; i < 40; ++i) ada.send_command(line);
      evening.world().pass(4s);
    }
  }

  store::PreparedImport exported() {
    const auto file = outside.path() / "room";
    EXPECT_TRUE(store::export_room(data(), evening.room.id, {file, true}));
    return store::prepare_import(file, std::nullopt, outside.path()).value();
  }

  template <class T>
  live::Callback<T> noting_outcome() {
    outcome = "no answer";
    return [this](const Outcome<T>& result) { outcome = result ? "done" : result.error().code; };
  }

  void take_steps(int commits) {
    for (; commits > 0; --commits) {
      evening.world().run_loop();
      evening.world().disk.work_once();
    }
  }

  std::string rooms() const { return evening.query("SELECT count(*) FROM rooms"); }
  std::string rooms_with_history() const {
    return evening.query("SELECT count(DISTINCT room) FROM chunks");
  }

  const std::string hello = R"({"chat": {"text": "hello"}})";
  tests::ScratchFolder outside;
  Evening evening;
  Visitor& ada = evening.host("Ada");
  std::optional<upkeep::RoomAdmin> admin{std::in_place, evening.lobby(), upkeep::Expiry{}};
  std::string outcome;
};

TEST_F(Upkeep, AnUnplayedRoomExpiresOnTimeButNotWhileSomebodyIsThere) {
  restart({.unplayed = days{2}});
  evening.world().pass(47h);
  EXPECT_EQ(rooms(), "1");
  ada.dial();
  evening.world().pass(5h);
  EXPECT_EQ(rooms(), "1");
  ada.drop();
  evening.world().pass(2h);
  EXPECT_EQ(rooms(), "0");
  EXPECT_EQ(rooms_with_history(), "0");
}

TEST_F(Upkeep, ACampaignExpiresOnlyIfAskedEvenIfACrashLeftItsTablesBehind) {
  ASSERT_EQ(ada.play(hello), "");
  restart({.unplayed = days{1}});
  evening.world().pass(days{3});
  EXPECT_EQ(evening.query("SELECT played_ms FROM rooms"), "0");

  restart({.campaigns = days{4}});
  evening.world().pass(23h);
  EXPECT_EQ(rooms(), "1");
  evening.world().pass(2h);
  EXPECT_EQ(rooms(), "0");
}

TEST_F(Upkeep, ARestoreBeginsTheTimeAnew) {
  restart();
  evening.world().pass(days{3});
  evening.execute("UPDATE rooms SET restored_ms = " + std::to_string(evening.world().now_ms()));
  restart({.unplayed = days{1}});
  evening.world().pass(23h);
  EXPECT_EQ(rooms(), "1");
}

TEST_F(Upkeep, ARoomThatCannotBeReadIsListedNeverExpiresAndCanBeDeleted) {
  restart({.unplayed = 1h});
  evening.execute("UPDATE chunks SET history = x'ff'");
  evening.world().pass(3h);
  admin->list_after("", [](const auto& page) { EXPECT_EQ(page.value().size(), 1U); });
  admin->remove(evening.room.id, noting_outcome<void>());
  evening.world().settle();
  EXPECT_EQ(outcome, "done");
}

TEST_F(Upkeep, NoKnockBringsADeletedRoomBackWheneverItComes) {
  const store::PreparedImport room = exported();
  for (int commits = 0; commits < 5; ++commits) {
    restart();
    admin->remove(evening.room.id, noting_outcome<void>());
    take_steps(commits);
    ada.dial();
    ada.send_command(hello);
    evening.world().pass(10s);
    EXPECT_EQ(outcome, "done");
    EXPECT_FALSE(ada.is_on_line());
    EXPECT_EQ(evening.lobby().rooms_in_memory(), 0U);
    EXPECT_EQ(rooms() + rooms_with_history() + evening.query("SELECT count(*) FROM journal"),
              "000");
    admin->import_room(room.file->path(), room.room, false, noting_outcome<upkeep::RoomSummary>());
    evening.world().settle();
    ASSERT_EQ(outcome, "done");
  }
}

TEST_F(Upkeep, DroppedHistoryIsClearedInSmallStepsAndACrashAtAnyLosesNothing) {
  const auto dice_log = [this] {
    std::string json;
    evening.lobby().requests().export_dice_log({evening.room.id, evening.room.tokens.host},
                                               std::nullopt,
                                               [&](const auto& answer) { json = answer.value(); });
    evening.world().settle();
    return json;
  };
  ASSERT_EQ(ada.play(R"({"roll": {"formula": "4d6"}})"), "");
  talk_a_lot();
  ASSERT_EQ(ada.play(R"({"roll": {"formula": "d20", "hidden": true}})"), "");
  const std::string before = dice_log();
  // The second shares the drop's chunk.
  ada.send_command(R"({"host": {"dropHistory": {}}})");
  ada.send_command(hello);
  take_steps(1);

  int crashes = 0;
  for (; evening.query("SELECT cleared FROM history_cuts") == "0" && crashes < 100; ++crashes) {
    restart();
    evening.world().advance(0ms);
    take_steps(1);
    EXPECT_TRUE(exported().file);
  }
  EXPECT_GE(crashes, 3);
  evening.world().settle();
  EXPECT_EQ(dice_log(), before);
  EXPECT_EQ(evening.query("SELECT sum(length(history)) < 1000 FROM chunks"), "1");
  const std::vector<std::string> chat = evening.watcher().chat();
  ASSERT_GT(chat.size(), 100U);
  EXPECT_THAT(chat.back(), testing::HasSubstr("hello"));
}

TEST_F(Upkeep, PlayGoesOnDuringAnImportAndACrashLeavesNoHalfRoom) {
  talk_a_lot();
  const store::PreparedImport room = exported();
  admin->import_room(room.file->path(), room.room, true, noting_outcome<upkeep::RoomSummary>());
  ada.news = {};
  ada.send_command(hello);
  take_steps(3);
  EXPECT_EQ(ada.news.acks.size(), 1U);
  EXPECT_EQ(rooms(), "1");
  EXPECT_EQ(rooms_with_history(), "2");

  restart();
  evening.world().pass(1s);
  EXPECT_EQ(rooms_with_history(), "1");
  EXPECT_EQ(evening.query("SELECT count(*) FROM leftovers"), "0");
}

TEST_F(Upkeep, AnImportClearsWhatAnInterruptedDeletionLeft) {
  talk_a_lot();
  const store::PreparedImport room = exported();
  const std::string chunks = evening.query("SELECT count(*) FROM chunks");
  admin->remove(evening.room.id, noting_outcome<void>());
  take_steps(3);
  EXPECT_EQ(rooms() + rooms_with_history(), "01");

  restart();
  admin->import_room(room.file->path(), room.room, false, noting_outcome<upkeep::RoomSummary>());
  evening.world().settle();
  EXPECT_EQ(outcome, "done");
  EXPECT_EQ(evening.query("SELECT count(*) FROM chunks"), chunks);
}

TEST_F(Upkeep, AnImportOnAFullDiskLeavesNothing) {
  const store::PreparedImport room = exported();
  evening.world().pass(4s);
  evening.fill_disk(true);
  admin->import_room(room.file->path(), room.room, true, noting_outcome<upkeep::RoomSummary>());
  evening.world().settle();
  EXPECT_EQ(outcome, "storage_unavailable");
  EXPECT_EQ(rooms() + evening.query("SELECT count(*) FROM leftovers"), "10");
}

class Backups : public Upkeep {
 protected:
  void start_schedule() {
    schedule.emplace(runtime,
                     upkeep::BackupSchedule::Plan{data(), outside.path(), "s0", days{1}, 2});
  }

  std::set<std::string> files() const {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(outside.path())) {
      names.insert(file.path().filename());
    }
    return names;
  }

  World& world = evening.world();
  live::Runtime runtime{world, world.disk, world.pool, {}};
  std::optional<upkeep::BackupSchedule> schedule;
};

TEST_F(Backups, KeepTheirRhythmAcrossRestartsAndDeleteOnlyTheirOwn) {
  outside.write("gasthaus-s0-2020-01-01T000000Z.db.gz", "");
  outside.write("gasthaus-s0-2020-01-01T000000Z.db.partial-abcdef", "");
  outside.write("gasthaus-s0-2099-01-01T000000Z.db", "");
  outside.write("gasthaus-s1-2020-01-01T000000Z.db", "");
  for (int evenings = 0; evenings < 5; ++evenings) {
    start_schedule();
    world.pass(10h);
  }
  EXPECT_THAT(
      files(),
      ElementsAre("gasthaus-s0-2020-01-01T000000Z.db.gz", "gasthaus-s0-2027-01-16T080500Z.db",
                  "gasthaus-s0-2027-01-17T080500Z.db", "gasthaus-s0-2099-01-01T000000Z.db",
                  "gasthaus-s1-2020-01-01T000000Z.db"));
}

TEST_F(Backups, OneThatFailsCostsNoOlderOneAndIsTriedAgainSoon) {
  start_schedule();
  world.pass(47h);
  const auto good = files();
  const std::string format = evening.query("PRAGMA user_version");
  evening.execute("PRAGMA user_version = 9999");
  world.pass(2h);
  EXPECT_EQ(files(), good);
  EXPECT_EQ(store::file_stamp(schedule->newest_ms()), "2027-01-16T080500Z");
  evening.execute("PRAGMA user_version = " + format);
  world.pass(15min);
  EXPECT_THAT(files(), ElementsAre(*good.rbegin(), "gasthaus-s0-2027-01-17T090500Z.db"));
  EXPECT_EQ(store::file_stamp(schedule->newest_ms()), "2027-01-17T090500Z");
  start_schedule();
  EXPECT_EQ(store::file_stamp(schedule->newest_ms()), "2027-01-17T090500Z");
}

}  // namespace
}  // namespace gasthaus::room
