#include "desktop/dice/draft.hpp"

#include <gtest/gtest.h>

#include "tests/desktop/messages.hpp"

namespace gasthaus::desktop {
namespace {

v1::TrayView tray_with(const std::string& more) {
  return tests::parsed<v1::TrayView>(R"(
      sheets { id: 1 checks { name { id: "save" } }
                     checks { name { id: "action" } attributes { id: "wits" } attributes { id: "might" }
                              spends { name { id: "push" } affordable: 1 } } })" +
                                     more);
}

TEST(Draft, AnAttributeFindsTheCheckThatTakesIt) {
  const v1::TrayView tray = tray_with("");
  Draft draft{.formula = "2d6"};
  draft.follow(tray, 1);
  EXPECT_EQ(draft.roll(1, false).ShortDebugString(), R"(typed: "2d6")");
  EXPECT_FALSE(draft.choose_attribute(tray.sheets(0), "luck"));
  EXPECT_TRUE(draft.choose_attribute(tray.sheets(0), "might"));
  EXPECT_EQ(draft.roll(1, false).ShortDebugString(),
            R"(attempt { check: "action" attribute: "might" })");
}

TEST(Draft, DropsWhatIsNoLongerOffered) {
  Draft draft{.character = 1001};
  draft.attempt = tests::parsed<v1::Attempt>(
      "check: 'action' weapon: 'axe' opponent: 1001 spends { key: 'push' value: 3 }");
  draft.follow(tray_with(""), 1);
  EXPECT_EQ(draft.roll(1, false).ShortDebugString(),
            R"(attempt { check: "action" spends { key: "push" value: 1 } })");
  draft.follow({}, 1);
  EXPECT_FALSE(draft.roll(1, false).has_attempt());
}

TEST(Draft, AnswersARequestUntilItIsClosed) {
  const v1::TrayView tray = tray_with(R"(
      requests { id: 4 seat: 2 } requests { id: 5 seat: 1 waiting: true }
      requests { id: 6 seat: 1 hidden: true attempt { check: "action" attribute: "wits" } })");
  Draft draft;
  draft.follow(tray, 1);
  EXPECT_FALSE(draft.choose_attribute(tray.sheets(0), "might"));
  EXPECT_EQ(draft.roll(1, false).ShortDebugString(),
            R"(attempt { check: "action" attribute: "wits" } hidden: true request: 6)");
  draft.follow(tray_with(""), 1);
  EXPECT_EQ(draft.roll(1, false).ShortDebugString(), R"(attempt { check: "action" })");
}

TEST(Draft, KeepsAnOpponentOnlyWithAnAttributeThatMakesAContest) {
  v1::TrayView tray = tray_with("characters { id: 1001 }");
  v1::CheckOffer& action = *tray.mutable_sheets(0)->mutable_checks(1);
  action.set_opposed(true);
  action.add_opposed_attributes("might");
  Draft draft{.attempt = tests::parsed<v1::Attempt>("check: 'action' opponent: 1001")};
  draft.follow(tray, 1);
  draft.choose_attribute(tray.sheets(0), "might");
  EXPECT_EQ(draft.attempt.opponent(), 1001U);
  draft.choose_attribute(tray.sheets(0), "wits");
  EXPECT_EQ(draft.attempt.opponent(), 0U);
}

TEST(Draft, KeepsTheUnseenOpponentOfARequest) {
  Draft draft;
  draft.follow(tray_with("requests { id: 6 seat: 1 attempt { check: 'save' opponent: 1001 } }"), 1);
  EXPECT_EQ(draft.roll(1, true).ShortDebugString(),
            R"(attempt { check: "save" opponent: 1001 } hidden: true request: 6)");
}

}  // namespace
}  // namespace gasthaus::desktop
