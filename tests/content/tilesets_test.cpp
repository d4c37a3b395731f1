#include <gmock/gmock.h>
#include <webp/encode.h>

#include "tests/content/workshop.hpp"

namespace gasthaus::content {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

// The sprite of `gid`, when the map has `tileset` from gid 10.
adventure::Sprite sprite_from(Workshop& shop, const std::string& tileset, const std::string& gid) {
  shop.write_map(tileset + csv_layer("1,1,1,1, 1,1,1,1, 1,1,1," + gid));
  const adventure::Map& map = shop.town();
  return sprite_of(map, map.layers[0].cells.back());
}

TEST(TiledTilesets, AnImageIsFoundFromItsTilesetsFolder) {
  Workshop shop;
  shop.write("maps/tiles/a.tsx",
             "<tileset name='a' tilewidth='32' tileheight='32'><image source='a.png'/></tileset>");
  shop.write("maps/tiles/a.png", plain_png(32, 32, {1, 2, 3, 255}));
  shop.write("maps/a.png", plain_png(32, 32, {9, 9, 9, 255}));
  for (const std::string source : {"tiles/a.tsx", "Tiles\\A.TSX"}) {
    const auto sprite = sprite_from(shop, "<tileset firstgid='10' source='" + source + "'/>", "10");
    EXPECT_THAT(sprite.image, testing::MatchesRegex("/art/[0-9a-f]+\\.png"));
    EXPECT_EQ(first_pixel(*shop.images().at(sprite.image)), (Rgba{1, 2, 3, 255}));
  }
}

TEST(TiledTilesets, ASheetNeedsNoMarginAtItsFarEdge) {
  Workshop shop;
  shop.write("maps/a.png", plain_png(256, 64));
  const std::string tileset =
      "<tileset firstgid='10' tilewidth='31' tileheight='31' margin='1' spacing='1'>"
      "<image source='a.png'/></tileset>";
  EXPECT_THAT(sprite_from(shop, tileset, "17"), FieldsAre(testing::_, 225, 1, 31, 31));
  EXPECT_THAT(sprite_from(shop, tileset, "18"), FieldsAre(testing::_, 1, 33, 31, 31));
}

TEST(TiledTilesets, ACollectionIsSearchedById) {
  Workshop shop;
  shop.write("maps/small.png", plain_png(8, 9));
  shop.write("maps/large.png", plain_png(40, 50));
  shop.write("maps/things.tsj", R"({"type": "tileset", "name": "things", "tilecount": 3, "tiles": [
    {"id": 0, "image": "small.png"}, {"id": 7, "image": "large.png"},
    {"id": 9, "image": "large.png", "x": 4, "y": 5, "width": 6, "height": 7}]})");
  const std::string tileset = "<tileset firstgid='10' source='things.tsj'/>";
  EXPECT_THAT(sprite_from(shop, tileset, "17"), FieldsAre(testing::_, 0, 0, 40, 50));
  EXPECT_THAT(sprite_from(shop, tileset, "19"), FieldsAre(testing::_, 4, 5, 6, 7));
  EXPECT_THROW(sprite_from(shop, tileset, "11"), std::runtime_error);
  EXPECT_THAT(shop.faults(), HasSubstr("No tileset has a tile with the gid 11"));
}

TEST(TiledTilesets, KeepsAnimationsAndOffsetsAndClearsTheTransparentColour) {
  Workshop shop;
  const auto sprite =
      sprite_from(shop,
                  "<tileset firstgid='10' tilewidth='32' tileheight='32'><tileoffset x='-4' y='6'/>"
                  "<image source='../tilesets/plain.png' trans='c86432'/><tile id='0'><animation>"
                  "<frame tileid='3' duration='100'/><frame tileid='2' duration='250'/>"
                  "</animation></tile></tileset>",
                  "10");
  EXPECT_EQ(first_pixel(*shop.images().at(sprite.image))[3], 0);
  const adventure::Tile& tile = shop.town().tiles.back();
  ASSERT_EQ(tile.frames.size(), 2);
  EXPECT_EQ(tile.frames[0].sprite.x, 96);
  EXPECT_EQ(tile.frames[1].duration_ms, 250);
  EXPECT_EQ(tile.offset_x, -4);
  EXPECT_EQ(tile.offset_y, 6);
}

TEST(TiledTilesets, AMissingTilesetIsOneErrorThatNamesIt) {
  Workshop shop;
  shop.write_map("<tileset firstgid='10' source='lost.tsx'/>" +
                 csv_layer("10,11,12,13, 1,1,1,1, 1,1,1,1"));
  EXPECT_EQ(shop.faults(),
            "error: maps/town.tmx:3: The tileset 'lost.tsx' is missing. It should be at "
            "maps/lost.tsx.\n");
}

TEST(TiledTilesets, OursIsFoundWhereverAMapSaysItIs) {
  Workshop shop;
  EXPECT_THAT(sprite_from(shop, "<tileset firstgid='10' source='C:/Games/gasthaus.tsx'/>", "139"),
              FieldsAre(testing::_, 32, 32, 32, 32));
}

TEST(TiledTilesets, OnlyRealImagesArePublished) {
  Workshop shop;
  const std::string png = plain_png(128, 32);
  shop.write("tilesets/plain.png", "The secret recipe");
  EXPECT_THAT(shop.faults(), HasSubstr("plain.tsx:2: 'plain.png' is not a PNG, JPEG, GIF or BMP"));
  EXPECT_TRUE(shop.images().empty());
  shop.write("tilesets/plain.png", png.substr(0, 40) + "The secret recipe");
  EXPECT_THAT(shop.faults(), HasSubstr("'plain.png' is a damaged image"));
  shop.write("tilesets/plain.png", plain_png(8193, 1));
  EXPECT_THAT(shop.faults(), HasSubstr("has 8193 by 1 pixels, and the limit is 8192"));
}

TEST(TiledTilesets, OtherFormatsArePublishedAsPng) {
  using namespace std::string_literals;
  Workshop shop;
  shop.write("maps/dot.gif", "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s);
  const auto sprite = sprite_from(
      shop, "<tileset firstgid='10'><tile id='0'><image source='dot.gif'/></tile></tileset>", "10");
  EXPECT_THAT(*shop.images().at(sprite.image), testing::StartsWith("\x89PNG"));
  EXPECT_EQ(first_pixel(*shop.images().at(sprite.image)), (Rgba{255, 0, 0, 255}));
}

TEST(TiledTilesets, WebpIsPublishedAsPng) {
  Workshop shop;
  const std::vector<Rgba> pixels(64, {10, 20, 30, 128});
  std::uint8_t* encoded = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(pixels.front().data(), 16, 4, 64, &encoded);
  const std::string webp(reinterpret_cast<const char*>(encoded), size);
  WebPFree(encoded);
  shop.write("maps/dot.webp", webp);
  shop.write_adventure("sprite = 'maps/dot.webp'");
  const auto sprite = sprite_from(
      shop, "<tileset firstgid='10'><tile id='0'><image source='dot.webp'/></tile></tileset>",
      "10");
  EXPECT_THAT(sprite, FieldsAre(testing::_, 0, 0, 16, 4));
  EXPECT_EQ(first_pixel(*shop.images().at(sprite.image)), pixels.front());

  shop.write("maps/dot.webp", webp.substr(0, size - 4));
  EXPECT_THAT(shop.faults(), HasSubstr("'dot.webp' is a damaged image"));
}

TEST(TiledTilesets, AFrameWhoseTileIsGoneIsLeftOut) {
  Workshop shop;
  sprite_from(shop,
              "<tileset firstgid='10' tilewidth='32' tileheight='32'>"
              "<image source='../tilesets/plain.png'/><tile id='0'><animation>"
              "<frame tileid='99' duration='9'/><frame tileid='-1' duration='9'/>"
              "<frame tileid='2' duration='9'/></animation></tile></tileset>",
              "10");
  EXPECT_EQ(shop.town().tiles.back().frames.size(), 1);
  EXPECT_THAT(shop.faults(), HasSubstr("The animation of tile 0 shows tile 99"));
}

TEST(TiledTilesets, TiledsBuiltInTilesetShowsNothingAndHidesNoFault) {
  Workshop shop;
  const std::string map = "<tileset firstgid='10' source=':/automap-tiles.tsx'/>" +
                          csv_layer("1,1,1,1, 1,1,1,1, 1,1,1,13");
  shop.write_map(map);
  EXPECT_EQ(shop.faults(), "");
  EXPECT_EQ(shop.town().layers[0].cells.back(), 0);
  shop.write_adventure("sprite = 'nobody at all'");
  EXPECT_THAT(shop.faults(), HasSubstr("There is no tile 'nobody at all'."));
}

TEST(TiledTilesets, AMisspeltSolidIsAnErrorButOtherPropertiesAreTheAuthors) {
  Workshop shop;
  shop.write("tilesets/plain.tsx", R"(<tileset name="plain" tilewidth="32" tileheight="32">
    <image source="plain.png"/><tile id="1"><properties><property name="footsteps" value="mud"/>
    <property name="Soild" value="true"/></properties></tile></tileset>)");
  EXPECT_EQ(shop.faults(),
            "error: tilesets/plain.tsx:3: There is no property 'Soild'. Did you mean 'solid'?\n");
}

}  // namespace
}  // namespace gasthaus::content
