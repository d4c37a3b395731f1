#include "desktop/ui/click_guard.hpp"

#include <gtest/gtest.h>

namespace gasthaus::desktop {
namespace {

class ClickGuardTest : public testing::Test {
 protected:
  ClickGuardTest() { show(0, {10, 10}); }

  // The controls 1 and 2.
  void show(double now, Vec place) {
    for (const ImGuiID control : {1, 2}) guard.see(control, place, now);
    guard.end_pass();
  }

  bool click(double now, ImGuiID control, Vec place = {10, 10}, bool repeats = false) {
    guard.press(place, now, now);
    guard.land_on(control, repeats);
    return guard.admits(control);
  }

  ClickGuard guard;
};

TEST_F(ClickGuardTest, ADoubleClickActsOnceWhateverItsSecondHalfLandsOn) {
  EXPECT_TRUE(click(1, 1));
  EXPECT_FALSE(click(1.2, 1, {13, 12}));
  EXPECT_FALSE(click(1.4, 2));
  EXPECT_TRUE(click(1.6, 1));
  EXPECT_TRUE(click(1.7, 2, {60, 10}));
}

TEST_F(ClickGuardTest, AControlThatRepeatsCountsEachOfItsOwnClicks) {
  for (const double now : {1.0, 1.1, 1.2}) EXPECT_TRUE(click(now, 1, {10, 10}, true));
  EXPECT_FALSE(click(1.3, 2, {10, 10}, true));
}

TEST_F(ClickGuardTest, ASlowFrameDoesNotPullADoubleClickApart) {
  click(1, 1);
  guard.press({10, 10}, 1.1, 3);
  EXPECT_TRUE(guard.is_second_click());
}

TEST_F(ClickGuardTest, NoClickLandsOnWhatHasJustAppearedOrMoved) {
  EXPECT_FALSE(click(0.1, 1));
  show(1, {10, 50});
  EXPECT_FALSE(click(1.1, 1));
  EXPECT_TRUE(click(2, 1));
  guard.end_pass();
  show(3, {10, 50});
  EXPECT_FALSE(click(3.1, 1));
  EXPECT_EQ(guard.early_clicks(), 3);
}

}  // namespace
}  // namespace gasthaus::desktop
