#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include "proof/verify.hpp"
#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;

// An adventure of one corridor, five cells long, with the party on the second.
class Corridor {
 public:
  explicit Corridor(const std::string& fields) {
    folder_.write("corridor/adventure.toml", R"(
      title = "Corridor"
      start = "hall:1,0"
      heroes = [{ name = "Hero", gold = 100, talents = { sixth_sense = 0 } }]
      items.rope = { name = "Rope", price = 10 }
      enemies.ogre = { name = "Ogre", level = 3 })");
    edit(fields);
  }

  void edit(const std::string& fields) const {
    folder_.write("corridor/maps/hall.tmx", fmt::format(R"(
      <map orientation="orthogonal" width="5" height="1" tilewidth="32" tileheight="32">
        <tileset firstgid="1" source="gasthaus-town.tsx"/>
        <layer name="Ground" width="5" height="1"><data encoding="csv">1,1,1,1,1</data></layer>
        <objectgroup>{}</objectgroup>
      </map>)",
                                                        fields));
  }

  const std::filesystem::path& path() const { return folder_.path(); }

 private:
  tests::ScratchFolder folder_;
};

std::string field_at(int x, const std::string& kind,
                     const std::map<std::string, std::string>& values) {
  std::string properties;
  for (const auto& [name, value] : values) {
    properties += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
  }
  return fmt::format(
      R"(<object id="{}" type="{}" x="{}" y="0" width="32" height="32"><properties>{}</properties></object>)",
      x + 1, kind, x * 32, properties);
}

std::string step_east(Visitor& player) {
  return player.play(fmt::format(
      R"({{"adventure": {{"step": {{"direction": 2, "from": {{"map": "hall", "x": {}, "y": 0}}}}}}}})",
      player.snapshot().adventure().party().place().x()));
}

// Answers whichever open prompt has that choice.
std::string pick(Visitor& player, const std::string& choice) {
  for (const v1::Prompt& prompt : player.snapshot().prompts()) {
    if (std::ranges::count(prompt.choices(), choice, &v1::Choice::id) == 0) continue;
    return player.play(
        fmt::format(R"({{"choose": {{"prompt": "{}", "choice": "{}"}}}})", prompt.id(), choice));
  }
  return "not offered";
}

std::int64_t gold_of(const Visitor& player) {
  return player.snapshot().adventure().heroes(0).gold();
}

v1::DiceLog export_for_host(Evening& evening) {
  v1::DiceLog log;
  evening.lobby().export_dice_log({evening.room.id, evening.room.tokens.host}, [&](auto json) {
    EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(json.value(), &log).ok());
  });
  evening.world().settle();
  return log;
}

const std::string talking = R"({"adventure": {"talk": {}}})";

TEST(Games, AFieldThatDoesNothingVisibleLeavesNoTrace) {
  const Corridor corridor(
      field_at(3, "set_flags", {{"flags", "trodden"}}) +
      field_at(4, "ambush", {{"enemy", "ogre"}, {"count", "1"}, {"chance", "0"}}));
  Evening evening(1, corridor.path());
  Visitor& ada = evening.host("Ada");
  const int entries = export_for_host(evening).entries_size();
  std::vector<std::size_t> events_by_step;
  for (int x = 2; x <= 4; ++x) {
    const std::uint64_t before = ada.view().seq;
    EXPECT_EQ(step_east(ada), "");
    events_by_step.push_back(ada.view().seq - before);
  }
  EXPECT_THAT(events_by_step, testing::Each(events_by_step.front()));
  EXPECT_EQ(export_for_host(evening).entries_size(), entries);

  EXPECT_EQ(ada.play(R"({"reveal": {}})"), "");
  const proof::Verdict verdict =
      proof::verify(export_for_host(evening), ada.snapshot().fairness().head().hash());
  EXPECT_FALSE(verdict.fault);
  EXPECT_EQ(verdict.sealed, 1U);
  for (const Frame& frame : ada.frames) EXPECT_FALSE(frame->contains("trodden"));
}

TEST(Games, AFightsTimerRunsOnlyWhileSomebodyIsThereAndItsRollsAreProved) {
  const Corridor corridor(field_at(2, "ambush", {{"enemy", "ogre"}, {"count", "1"}}));
  Evening evening(1, corridor.path());
  Visitor& ada = evening.host("Ada");
  ASSERT_EQ(step_east(ada), "");
  ASSERT_TRUE(ada.snapshot().adventure().has_fight());
  const std::uint64_t waiting = ada.view().seq;

  evening.world().pass(50s);
  ada.drop();
  evening.world().pass(20s);
  evening.crash();
  evening.world().pass(1h);
  ada.dial();
  evening.world().pass(9s);
  EXPECT_EQ(ada.view().seq, waiting);
  evening.world().pass(52s);
  EXPECT_GT(ada.view().seq, waiting);

  EXPECT_EQ(ada.play(R"({"reveal": {}})"), "");
  const proof::Verdict verdict =
      proof::verify(export_for_host(evening), ada.snapshot().fairness().head().hash());
  EXPECT_FALSE(verdict.fault);
  EXPECT_GE(verdict.verified.size(), 4U);
}

TEST(Games, AClientThatResumesAfterAnEditLearnsOfIt) {
  const Corridor corridor(field_at(1, "shop", {{"items", "rope"}}));
  Evening evening(1, corridor.path());
  Visitor& ada = evening.host("Ada");
  ASSERT_EQ(ada.play(talking), "");
  corridor.edit(field_at(1, "shop", {{"items", "rope"}, {"sell_index", "300"}}));
  evening.crash();
  ada.news = {};
  ada.dial();
  evening.world().settle();
  EXPECT_FALSE(ada.news.new_snapshot);
  EXPECT_EQ(ada.snapshot().prompts().at(0).choices(0).price(), 30);
  EXPECT_EQ(pick(ada, "buy:rope"), "");
  EXPECT_EQ(gold_of(ada), 70);
}

TEST(Games, AChangeOfAdventureOutlastsACrash) {
  const Corridor corridor("");
  Evening evening(1, corridor.path());
  Visitor& ada = evening.host("Ada");
  ASSERT_EQ(ada.play(R"({"adventure": {"open": {"menu": "MENU_GAME_MASTER"}}})"), "");
  ASSERT_EQ(pick(ada, "restart"), "");
  ASSERT_EQ(pick(ada, "adventure:market-day"), "");
  evening.crash();
  const Visitor& watcher = evening.watcher();
  EXPECT_EQ(watcher.snapshot().adventure().title(), "Market Day");
  EXPECT_EQ(watcher.view().seq, ada.view().seq);
}

class Wager : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(ada.play(talking), "");
    ASSERT_EQ(pick(ada, "play"), "");
    ASSERT_EQ(gold_of(ada), 75);
  }

  Corridor corridor{field_at(1, "billiards", {{"stake", "25"}})};
  Evening evening{1, corridor.path()};
  Visitor& ada = evening.host("Ada");
};

TEST_F(Wager, PaysBothStakesToTheWinner) {
  evening.world().pass(5s);
  evening.execute(
      "DELETE FROM balls WHERE number NOT IN (0, 9);"
      "UPDATE balls SET x = iif(number, 2.34, 2.04), y = iif(number, 0.2, 0.5)");
  evening.crash();
  ada.dial();
  evening.world().settle();
  ASSERT_EQ(ada.play(R"({"table": {"shoot": {"aimX": 1, "aimY": -1, "speed": 2}}})"), "");
  EXPECT_EQ(gold_of(ada), 125);
}

TEST_F(Wager, IsLostByConcedingAlsoAfterACrash) {
  evening.crash();
  ada.dial();
  evening.world().settle();
  ASSERT_EQ(ada.play(R"({"table": {"press": "TABLE_BUTTON_MENU"}})"), "");
  ASSERT_EQ(pick(ada, "concede"), "");
  EXPECT_EQ(gold_of(ada), 75);
  ASSERT_EQ(ada.play(talking), "");
  EXPECT_EQ(pick(ada, "play"), "");
}

}  // namespace
}  // namespace gasthaus::room
