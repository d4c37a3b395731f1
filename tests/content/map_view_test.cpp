#include "adventure/wire/map_view.hpp"

#include <gmock/gmock.h>

#include "tests/content/workshop.hpp"

namespace gasthaus::content {
namespace {

using testing::ElementsAre;

TEST(MapView, ShowsItsPatchesAndOnlyTheTilesThatTheyUse) {
  Workshop shop;
  shop.write_map(csv_layer("1,1,1,3, 1,2,1,1, 1,1,1,1") +
                 objects_xml(object_xml("id='1' gid='4' x='0' y='96'")));
  const adventure::Map& map = shop.town();
  const std::array<adventure::Rect, 2> patches{{{0, 1, 2, 1}, {0, 0, 2, 1}}};
  const v1::MapView view = map_view(map, patches);

  ASSERT_EQ(view.patches_size(), 2);
  EXPECT_THAT(view.patches(1).layers(0).cells(), ElementsAre(8, 24));
  EXPECT_THAT(view.patches(1).solid(), ElementsAre(false, true));
  EXPECT_EQ(view.patches(1).layers(1).ByteSizeLong(), 0);
  ASSERT_EQ(view.tiles_size(), 2);
  EXPECT_EQ(view.tiles(1).id(), 3);
  EXPECT_EQ(view.tiles(1).frames(0).sprite().x(), 32);
  EXPECT_EQ(map_view(map, patches, std::array<adventure::TileId, 2>{1, 2}).tiles_size(), 3);
}

TEST(MapView, APictureIsInEveryPatchThatItReachesInto) {
  Workshop shop;
  shop.write_objects(object_xml("id='1' gid='1' x='48' y='32'") +
                     object_xml("id='2' gid='1' x='96' y='64'"));
  const std::array<adventure::Rect, 2> halves{{{0, 0, 2, 3}, {2, 0, 2, 3}}};
  const v1::MapView view = map_view(shop.town(), halves);

  const auto& left = view.patches(0).layers(1).pictures();
  const auto& right = view.patches(1).layers(1).pictures();
  ASSERT_EQ(left.size(), 1);
  ASSERT_EQ(right.size(), 2);
  EXPECT_EQ(left[0].order(), right[0].order());
  EXPECT_FALSE(right[0].has_cell_x());
  EXPECT_EQ(right[1].cell_x(), 3);
}

void write_light(const Workshop& shop, const std::string& light) {
  shop.write_map("<properties><property name='Light' value='" + light + "'/></properties>" +
                 floor_layer());
}

TEST(MapView, IsOutdoorsUnlessTheMapSaysOtherwise) {
  Workshop shop;
  EXPECT_EQ(map_view(shop.town(), {}).light(), v1::LIGHT_UNSPECIFIED);
  for (const auto& [word, light] : {std::pair{"lit", v1::LIGHT_LIT},
                                    {" Dark ", v1::LIGHT_DARK},
                                    {"outdoors", v1::LIGHT_UNSPECIFIED},
                                    {"", v1::LIGHT_UNSPECIFIED}}) {
    write_light(shop, word);
    EXPECT_EQ(map_view(shop.town(), {}).light(), light) << word;
  }
  write_light(shop, "dim");
  EXPECT_EQ(shop.faults(),
            "error: maps/town.tmx:3: 'light' must be outdoors, lit or dark, not 'dim'.\n");
}

void write_floor_tile(const Workshop& shop, const std::string& glow, const std::string& terrain) {
  shop.write("tilesets/plain.tsx",
             "<tileset name='plain' tilewidth='32' tileheight='32'><image source='plain.png'/>"
             "<tile id='0'><properties><property name='slow' value='true'/>\n"
             "<property name='glow' value='" +
                 glow +
                 "'/>\n"
                 "<property name='terrain' value='" +
                 terrain + "'/></properties></tile></tileset>");
}

TEST(MapView, CarriesATilesGlowAndTerrain) {
  Workshop shop;
  write_floor_tile(shop, "16", "255");
  const adventure::Map& map = shop.town();
  const v1::Tile tile = map_view(map, {&map.bounds, 1}).tiles(0);
  EXPECT_EQ(tile.glow(), 16);
  EXPECT_EQ(tile.terrain(), 255);

  write_floor_tile(shop, "17", "grass");
  EXPECT_THAT(shop.faults(),
              testing::MatchesRegex("error: tilesets/plain.tsx:2: 'glow' .*16.*warning: "
                                    "tilesets/plain.tsx:3: 'terrain' does nothing.*"));
}

}  // namespace
}  // namespace gasthaus::content
