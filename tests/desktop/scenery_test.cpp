#include <gtest/gtest.h>

#include "desktop/adventure/lighting.hpp"
#include "desktop/adventure/soft_edges.hpp"
#include "tests/desktop/messages.hpp"

namespace gasthaus::desktop {
namespace {

TEST(Darkness, FollowsTheClockOnlyUnderTheSky) {
  v1::Clock clock;
  for (const float darkness : {0.0F, 0.25F, 1.0F}) {
    clock.set_darkness(darkness);
    EXPECT_EQ(darkness_of(v1::LIGHT_UNSPECIFIED, clock), darkness);
    EXPECT_EQ(darkness_of(v1::LIGHT_LIT, clock), 0);
    EXPECT_EQ(darkness_of(v1::LIGHT_DARK, clock), 1);
  }
}

TEST(Lamps, ShineFromBeyondTheViewUnlessTheirTileWasChanged) {
  const auto map = tests::parsed<v1::MapView>(R"(
      cell_width: 32 cell_height: 32 tiles { id: 1 } tiles { id: 2 glow: 2 }
      patches { x: 0 y: 0 width: 9 height: 1 layers { cells: [16, 8, 8, 8, 18, 8, 8, 16, 8] } }
      changed_tiles { x: 7 y: 0 tile: 1 })");
  const std::vector<Lamp> lamps = lamps_around(map, {6, 0}, {8, 0});
  ASSERT_EQ(lamps.size(), 1U);
  EXPECT_EQ(lamps[0].place.x, 4.5F);
  EXPECT_EQ(lamps[0].reach, 2);
}

TEST(SoftEdges, BeginFullEndBeforeTheMiddleAndMeetWithoutASeam) {
  const Cell north[] = {{0, -1}};
  for (int x = -20; x < 20; ++x) {
    EXPECT_EQ(cover_at({x, 3}, north, 0.3F, 0), 1);
    EXPECT_EQ(cover_at({x, 3}, north, 0.3F, 0.5F), 0);
    EXPECT_EQ(cover_at({x, 3}, north, 1, 0.2F), cover_at({x + 1, 3}, north, 0, 0.2F));
  }
}

}  // namespace
}  // namespace gasthaus::desktop
