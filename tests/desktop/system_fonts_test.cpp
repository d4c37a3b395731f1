#include "desktop/platform/system_fonts.hpp"

#include <gtest/gtest.h>

// These need the packages fonts-wqy-microhei and fonts-noto-color-emoji.
namespace gasthaus::desktop {
namespace {

TEST(SystemFonts, DrawChineseAndNotABoxInItsPlace) {
  const TextBitmap one_stroke = bitmap_of("一", 32, false);
  EXPECT_EQ(one_stroke.advance, 32);
  EXPECT_GT(one_stroke.width, 4 * one_stroke.height);
  EXPECT_FALSE(one_stroke.is_coloured);
}

TEST(SystemFonts, DrawAnEmojiInColourAndASequenceAsOnePicture) {
  const TextBitmap beer = bitmap_of("🍺", 32, false);
  EXPECT_TRUE(beer.is_coloured);
  EXPECT_EQ(bitmap_of("👩\u200d🚀", 32, false).advance, beer.advance);
}

}  // namespace
}  // namespace gasthaus::desktop
