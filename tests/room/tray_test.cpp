#include <gmock/gmock.h>

#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(Tray, PlayersContributeAnewToANewHiddenSecret) {
  Evening evening;
  Visitor& ada = evening.host("Ada");
  ASSERT_EQ(ada.play(R"({"reveal": {"hidden": true}})"), "");
  EXPECT_THAT(ada.snapshot().fairness().contributors(), ElementsAre(1));
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT length(hidden_contributions) FROM dice_logs"), "16");
}

TEST(Tray, AContributionThatWasRefusedIsMadeLater) {
  Evening evening;
  Visitor& ada = evening.host("Ada");
  Visitor& ben = evening.player("Ben");
  ben.drop();
  ASSERT_EQ(ada.play(R"({"reveal": {}})"), "");
  evening.fill_disk(true);
  ada.play(R"({"chat": {"text": "lost"}})");
  ben.dial();
  evening.world().settle();
  ASSERT_THAT(ben.snapshot().fairness().contributors(), ElementsAre(1));

  evening.fill_disk(false);
  evening.world().pass(2s);
  ASSERT_EQ(ben.play(R"({"chat": {"text": "Back"}})"), "");
  EXPECT_THAT(ben.snapshot().fairness().contributors(), ElementsAre(1, 2));
}

TEST(Tray, ARoomWhoseRulesetCannotBeReadOpensAndKeepsItsText) {
  Evening evening;
  evening.host("Ada");
  evening.world().pass(5s);
  evening.execute("UPDATE rulesets SET id = '', toml = 'title = [' ");
  evening.crash();
  Visitor& ben = evening.player("Ben");
  EXPECT_THAT(ben.snapshot().tray().ruleset().about(), testing::HasSubstr("cannot be read"));
  EXPECT_EQ(ben.play(R"({"roll": {"formula": "d6"}})"), "");
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT toml FROM rulesets"), "title = [");
}

TEST(Tray, ARoomFollowsItsBundledRulesetAndKeepsTheOldEdition) {
  Evening evening;
  ASSERT_EQ(
      evening.host("Ada").play(R"({"tray": {"edit": {"part": 1, "id": "wisdom", "value": 17}}})"),
      "");
  evening.world().pass(5s);
  evening.execute("UPDATE rulesets SET toml = toml || '# Old'");
  evening.crash();
  Visitor& ben = evening.player("Ben");
  EXPECT_EQ(ben.snapshot().tray().ruleset().earlier_size(), 0);
  ASSERT_EQ(ben.play(R"({"roll": {"formula": "d6"}})"), "");
  const v1::TrayView tray = ben.snapshot().tray();
  EXPECT_EQ(tray.ruleset().id(), "classic-d20");
  EXPECT_EQ(tray.ruleset().earlier_size(), 1);
  evening.world().pass(5s);
  EXPECT_EQ(evening.query("SELECT toml LIKE '%# Old' FROM rulesets"), "0");
  EXPECT_EQ(evening.query("SELECT toml LIKE '%# Old' FROM earlier_rulesets"), "1");
  EXPECT_EQ(evening.query("SELECT value FROM sheet_entries WHERE id = 'wisdom'"), "17");
}

}  // namespace
}  // namespace gasthaus::room
