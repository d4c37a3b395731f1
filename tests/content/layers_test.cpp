#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>

#include "tests/content/workshop.hpp"

namespace gasthaus::content {
namespace {

using testing::HasSubstr;

std::string base64(const std::string& bytes) {
  std::string text(bytes.size() * 2 + 8, '\0');
  return sodium_bin2base64(text.data(), text.size(),
                           reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

std::string packed(std::string bytes, std::string_view compression) {
  if (compression.empty()) return bytes;
  std::string out(bytes.size() + 100, '\0');
  if (compression == "zstd") {
    out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    return out;
  }
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(out.data()),
                  .avail_out = static_cast<uInt>(out.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return out.substr(0, stream.total_out);
}

std::string base64_layer(const std::string& bytes, std::string_view compression) {
  return fmt::format(
      "<layer name='Ground'><data encoding='base64' compression='{}'>\n  {}\n </data></layer>",
      compression, base64(bytes));
}

std::string json_map(std::string_view layer, std::string_view more = "") {
  return fmt::format(R"({{"type": "map", "width": 4, "height": 3, "tilewidth": 32, {}
    "tileheight": 32, "tilesets": [{{"firstgid": 1, "source": "..\/tilesets\/plain.tsx"}}],
    "layers": [{{"type": "tilelayer", "name": "Ground", {}}}]}})",
                     more, layer);
}

TEST(TiledLayers, ReadsEveryEncodingAndCompression) {
  std::string bytes;
  std::string tiles;
  for (const char gid : {1, 2, 1, 0, 1, 1, 2, 1, 0, 1, 1, 2}) {
    bytes += std::string{gid, 0, 0, 0};
    tiles += gid == 0 ? "<tile/>" : fmt::format("<tile gid='{:d}'/>", gid);
  }
  Workshop shop;
  const auto expect_the_same = [&](std::string_view map) {
    EXPECT_EQ(solid_chart(shop.load().maps.at(std::string(map))), ".#.#/..#./#..#");
  };
  shop.write_map(csv_layer("\n1,2,1,0,\n1,1,2,1,\n0,1,1,2\n"));
  expect_the_same("town");
  shop.write_map("<layer><data>" + tiles + "</data></layer>");
  expect_the_same("town");
  shop.write("maps/json.tmj", json_map(R"("data": [1,2,1,0, 1,1,2,1, 0,1,1,2])"));
  expect_the_same("json");
  for (const std::string_view compression : {"", "zlib", "gzip", "zstd"}) {
    SCOPED_TRACE(compression);
    shop.write_map(base64_layer(packed(bytes, compression), compression));
    shop.write("maps/json.tmj",
               json_map(fmt::format(R"("data": "{}", "encoding": "base64", "compression": "{}")",
                                    base64(packed(bytes, compression)), compression)));
    expect_the_same("town");
    expect_the_same("json");
  }
}

TEST(TiledLayers, RefusesDataThatUnpacksBeyondItsSizeOrIsCutShort) {
  Workshop shop;
  for (const std::string_view compression : {"zlib", "gzip", "zstd"}) {
    for (const std::size_t size : {49, 5'000'000}) {
      shop.write_map(base64_layer(packed(std::string(size, '\0'), compression), compression));
      EXPECT_EQ(shop.faults(),
                "error: maps/town.tmx:3: The layer 'Ground' unpacks to more than the 48 bytes "
                "that its size allows.\n");
    }
    const std::string whole = packed(std::string(48, '\0'), compression);
    shop.write_map(base64_layer(whole.substr(0, whole.size() - 3), compression));
    EXPECT_THAT(shop.faults(), HasSubstr("The layer 'Ground' has damaged"));
  }
  shop.write_map(csv_layer("1,1,1"));
  EXPECT_THAT(shop.faults(), HasSubstr("has 3 cells, and its size calls for 12"));
  shop.write_map(csv_layer("1,x1,1"));
  EXPECT_THAT(shop.faults(), HasSubstr("has 'x1' where a tile's number should be"));
}

TEST(TiledLayers, ClearsAllFourFlagBitsAndKeepsTheMirroring) {
  Workshop shop;
  shop.write_map(csv_layer("1,2147483649,1073741825,536870913, 268435457,4026531842,1,1, 1,1,1,1"));
  const adventure::Map& map = shop.town();
  EXPECT_THAT(std::span(map.layers[0].cells).first(6), testing::ElementsAre(8, 10, 12, 9, 8, 23));
  EXPECT_EQ(solid_chart(map), "..../.#../....");
}

TEST(TiledLayers, NamesAGidBeyondEveryTileset) {
  Workshop shop;
  shop.write_map(csv_layer("1,1,1,1, 1,1,5,5, 1,1,1,1"));
  EXPECT_EQ(shop.faults(),
            "error: maps/town.tmx:3: No tileset has a tile with the gid 5, which the layer "
            "'Ground' has at 2,1.\n");
}

TEST(TiledLayers, NestedGroupsAddOffsetsAndMultiplyOpacitiesAndTints) {
  Workshop shop;
  shop.write_map(
      "<group offsetx='1' offsety='2' opacity='0.5' tintcolor='#80ffff'>"
      "<properties><property name='Overhead' type='bool' value='true'/></properties>"
      "<group offsetx='10' opacity='0.5' tintcolor='#ff80ff00'>" +
      csv_layer("1,1,1,1, 1,1,1,1, 1,1,1,1", "offsety='-5' opacity='0.8'") + "</group></group>");
  const adventure::Map& map = shop.town();
  const adventure::Layer& layer = map.layers.at(0);
  EXPECT_EQ(layer.offset_x, 11);
  EXPECT_EQ(layer.offset_y, -3);
  EXPECT_FLOAT_EQ(layer.opacity, 0.2F);
  EXPECT_TRUE(layer.overhead);
  EXPECT_EQ(first_pixel(*shop.images().at(sprite_of(map, layer.cells[0]).image)),
            (Rgba{50, 100, 0, 255}));
}

TEST(TiledLayers, AHiddenGroupHidesItsChildrenWhichStillCount) {
  Workshop shop;
  shop.write_map(
      floor_layer() + "<group visible='0'><group>" + csv_layer("0,2,0,0, 0,0,0,0, 0,0,0,0") +
      objects_xml(object_xml("id='1' type='ending' gid='3' x='0' y='64'")) + "</group></group>");
  const adventure::Map& map = shop.town();
  EXPECT_EQ(map.layers.size(), 1);
  EXPECT_EQ(solid_chart(map), ".#../..../....");
  EXPECT_EQ(map.fields.at({0, 1}).size(), 1);
}

TEST(TiledLayers, AnInfiniteMapIsAsLargeAsWhatIsPaintedAndKeepsTiledsCoordinates) {
  Workshop shop;
  shop.write_map(
      "<layer><data encoding='csv'>"
      "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
      "<chunk x='0' y='0' width='2' height='2'>1,1,0,0</chunk></data></layer>" +
          objects_xml(object_xml("id='1' type='ending' x='-5' y='-5'", "", "<point/>")),
      "infinite='1'");
  shop.write("maps/json.tmj", json_map(R"("chunks": [
    {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0,0,0,1]},
    {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1,1,0,0]}])",
                                       R"("infinite": true,)"));
  for (const auto& [name, map] : shop.load().maps) {
    EXPECT_EQ(map.bounds.x, -1);
    EXPECT_EQ(map.bounds.y, -1);
    EXPECT_EQ(solid_chart(map), ".##/#..");
  }
  EXPECT_TRUE(shop.field(1).area.contains({-1, -1}));
}

TEST(TiledLayers, RepeatsAnImageLayerOverTheMap) {
  Workshop shop;
  shop.write("maps/fog.png", plain_png(100, 10));
  shop.write_map(floor_layer() +
                 "<imagelayer offsetx='10' repeatx='1'><image source='fog.png'/></imagelayer>");
  std::vector<float> lefts;
  for (const auto& picture : shop.town().layers.at(1).pictures.all()) lefts.push_back(picture.x);
  EXPECT_THAT(lefts, testing::ElementsAre(-100, 0, 100));
}

TEST(TiledLayers, RefusesMapsThatAreNotOrthogonalOrTooLargeOrTooDeep) {
  Workshop shop;
  shop.write_map(floor_layer(), "orientation='isometric'");
  EXPECT_EQ(shop.faults(),
            "error: maps/town.tmx:1: This map is isometric. Only orthogonal maps can be played.\n");
  shop.write_map(floor_layer(), "width='1001' height='1000'");
  EXPECT_THAT(shop.faults(), HasSubstr("has 1001 by 1000 cells, and the limit is 1000 by 1000"));
  shop.write_map(
      "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
      "<chunk x='90000' y='0' width='1' height='1'>1</chunk></data></layer>",
      "infinite='1'");
  EXPECT_THAT(shop.faults(), HasSubstr("has 90001 by 1 cells"));

  std::string groups;
  std::string layers;
  for (int i = 0; i < 100'000; ++i) groups += "<group>";
  for (int i = 0; i < 100'000; ++i) groups += "</group>";
  for (int i = 0; i < 101; ++i) layers += floor_layer();
  shop.write_map(groups);
  EXPECT_THAT(shop.faults(), HasSubstr("Groups can be nested 16 deep at most."));
  shop.write_map(layers);
  EXPECT_THAT(shop.faults(), HasSubstr("A map can have 100 layers at most."));
  shop.write("maps/town.tmx", std::string(100'000, '['));
  EXPECT_THAT(shop.faults(), HasSubstr("This is not JSON as Tiled saves it: too deep."));
}

TEST(TiledLayers, NamesTheLineOfBrokenXmlOrJson) {
  Workshop shop;
  shop.write("maps/town.tmx", "<map>\r\n<layer>\r\n</map>");
  shop.write("maps/json.tmj", "{\n\"width\": 4,\n\"height\" 3}");
  shop.write("maps/noted.tmj", "// A note\n{}");
  EXPECT_THAT(shop.faults(), HasSubstr("maps/noted.tmj:1: This is not JSON"));
  EXPECT_THAT(shop.faults(), HasSubstr("maps/town.tmx:3: This is not XML"));
  EXPECT_THAT(shop.faults(), HasSubstr("maps/json.tmj:3: This is not JSON"));
}

}  // namespace
}  // namespace gasthaus::content
