#include "desktop/platform/stand_ins.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace gasthaus::desktop {
namespace {

TEST(StandIns, TakeThePlaceOfOneCharacterEachAndGiveItBack) {
  StandIns stand_ins;
  EXPECT_EQ(stand_ins.put_in("Grüße, 乾杯 \xff"), "Grüße, 乾杯 \xff");
  const std::string text = "🍺\u3400\ue000🍺𝔸";
  const std::string edited = stand_ins.put_in(text);
  EXPECT_EQ(count_characters(edited), 5U);
  EXPECT_EQ(edited.size(), 15U);
  EXPECT_EQ(stand_ins.take_out(edited), text);
}

}  // namespace
}  // namespace gasthaus::desktop
