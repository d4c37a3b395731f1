#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/content/workshop.hpp"

namespace gasthaus::content {
namespace {

constexpr std::string_view no_walls = "..../..../....";
constexpr std::string_view one_wall = "..../.#../....";

std::string mark(std::string_view name, std::string_view value, std::string_view type = "string") {
  return fmt::format("<properties><property name='{}' type='{}' value='{}'/></properties>", name,
                     type, value);
}

// A tileset from gid 10.
std::string marked_tileset(std::string_view first_tile, std::string_view more = "") {
  return fmt::format(
      "<tileset firstgid='10' tilewidth='32' tileheight='32'><image "
      "source='../tilesets/plain.png'/>{}<tile id='0'>{}</tile></tileset>",
      more, first_tile);
}

std::string shaped(std::string_view objects) { return marked_tileset(objects_xml(objects)); }

// With one tile, at 1,1.
std::string dot_layer(std::string_view attributes = "", std::string_view properties = "",
                      std::uint32_t gid = 10) {
  return fmt::format("<layer {}>{}<data encoding='csv'>0,0,0,0, 0,{},0,0, 0,0,0,0</data></layer>",
                     attributes, properties, gid);
}

class MarkedWalls : public testing::Test {
 protected:
  std::string walls(const std::string& body) {
    shop_.write_map(floor_layer() + body);
    return solid_chart(shop_.town());
  }
  bool draws_more_than_the_floor() { return shop_.town().layers.size() > 1; }

  Workshop shop_;
  const std::string plain_ = marked_tileset("");
  const std::string box_ = "x='32' y='32' width='32' height='32'";
};

TEST_F(MarkedWalls, APropertyCountsInAnySpellingAndOnAnything) {
  for (const std::string& says :
       {mark("Solid", "true", "bool"), mark("collides", "True"), mark("COLLISION", "1", "int"),
        mark("blocked", ""), mark("isCollidable", "yes"), mark("ge_collide", "1.0", "float"),
        mark("walkable", "false", "bool"), mark("blocks", "true"), mark("canWalk", "false"),
        mark("blocks_movement", "1"), mark("type", "solid"), mark("physics.solid", "true")}) {
    SCOPED_TRACE(says);
    EXPECT_EQ(walls(marked_tileset(says) + dot_layer()), one_wall);
    EXPECT_EQ(walls(marked_tileset("", says) + dot_layer()), one_wall);
    EXPECT_EQ(walls(plain_ + "<group>" + says + dot_layer() + "</group>"), one_wall);
    EXPECT_TRUE(draws_more_than_the_floor());
    EXPECT_EQ(walls(objects_xml("<object " + box_ + ">" + says + "</object>")), one_wall);
    EXPECT_EQ(walls(objects_xml(says + object_xml(box_))), one_wall);
  }
  for (const std::string& says :
       {mark("collides", "False"), mark("collision", "0", "int"), mark("collision", "none"),
        mark("solid", "", "bool"), mark("passable", "true"), mark("collision_sound", "thud"),
        mark("canWalk", "true"), mark("type", "grass"), mark("blocksLight", "true")}) {
    EXPECT_EQ(walls(marked_tileset(says) + dot_layer()), no_walls) << says;
  }
}

TEST_F(MarkedWalls, ACollisionLayerBlocksAndIsNotDrawn) {
  for (const char* attributes :
       {"name='Collision'", "name='COLLISIONS'", "name='collisionlayer'", "name='Wall Colliders 2'",
        "name='Kollision'", "name='Meta' class='collision'"}) {
    EXPECT_EQ(walls(plain_ + dot_layer(attributes)), one_wall) << attributes;
    EXPECT_FALSE(draws_more_than_the_floor()) << attributes;
  }
  EXPECT_EQ(walls(plain_ + "<group name='collision'><group>" + dot_layer() + "</group></group>"),
            one_wall);
  EXPECT_FALSE(draws_more_than_the_floor());
}

TEST_F(MarkedWalls, OtherLayersAreDrawnWhetherTheyBlockOrNot) {
  for (const std::string name : {"blockedLayer", "Obstacles", "Trees with collision"}) {
    EXPECT_EQ(walls(plain_ + dot_layer("name='" + name + "'")), one_wall) << name;
    EXPECT_TRUE(draws_more_than_the_floor()) << name;
  }
  for (const std::string name : {"No Collision", "nocollision", "Solid ground", "Walls"}) {
    EXPECT_EQ(walls(plain_ + dot_layer("name='" + name + "'")), no_walls) << name;
    EXPECT_TRUE(draws_more_than_the_floor()) << name;
  }
  EXPECT_THAT(shop_.faults(), testing::HasSubstr("Nothing on the layer 'Walls' stops the party."));
}

TEST_F(MarkedWalls, AnUnclearNameMakesNoWallsAndIsSaid) {
  for (const std::string name : {"collision-free", "Deco (collision off)", "Collision disabled",
                                 "Above Collision", "Behind collidables"}) {
    const std::string named = "name='" + name + "'";
    for (const std::string& body :
         {dot_layer(named), "<group " + named + ">" + dot_layer() + "</group>",
          dot_layer() + objects_xml(object_xml(named + " " + box_))}) {
      EXPECT_EQ(walls(plain_ + body), no_walls) << body;
      EXPECT_TRUE(draws_more_than_the_floor()) << body;
      EXPECT_THAT(shop_.faults(), testing::HasSubstr("The name '" + name + "' makes no walls."));
    }
  }
  EXPECT_EQ(walls(plain_ + dot_layer("name='Tree collision'", mark("solid", "true"))), one_wall);
  EXPECT_EQ(shop_.faults(), "");
  EXPECT_EQ(
      walls(plain_ + "<group name='Collision'>" + dot_layer("name='Collision off'") + "</group>"),
      no_walls);
}

TEST_F(MarkedWalls, WallsMoveWithTheirLayer) {
  const std::string solid = mark("solid", "true");
  EXPECT_EQ(walls(plain_ + dot_layer("name='Collision' offsetx='32'")), "..../..#./....");
  EXPECT_EQ(walls(marked_tileset(solid) + dot_layer("offsety='-30'")), ".#../..../....");
  EXPECT_EQ(walls(plain_ + "<group offsetx='32' offsety='32'>" + dot_layer("offsetx='32'", solid) +
                  "</group>"),
            "..../..../...#");
  EXPECT_EQ(walls(plain_ + dot_layer("offsetx='16' offsety='-16'", solid)), one_wall);
  EXPECT_EQ(walls(plain_ + dot_layer("offsetx='9000'", solid)), no_walls);
}

TEST_F(MarkedWalls, AMarkThatIsNotReadIsSaid) {
  const auto nested = [](std::string_view name) {
    return fmt::format("<properties><property name='{}' type='class'>{}</property></properties>",
                       name, mark("solid", "true", "bool"));
  };
  for (const auto& [name, body] : std::vector<std::pair<std::string, std::string>>{
           {"physics", objects_xml("<object " + box_ + ">" + nested("physics") + "</object>")},
           {"info", marked_tileset(nested("info")) + dot_layer()},
           {"blocks", plain_ + dot_layer("", mark("blocks", "light"))},
           {"solidForPlayer", plain_ + dot_layer("", mark("solidForPlayer", "true"))}}) {
    EXPECT_EQ(walls(body), no_walls) << name;
    EXPECT_THAT(shop_.faults(), testing::HasSubstr("'" + name + "' makes no wall."));
  }
}

TEST_F(MarkedWalls, FalseOverrides) {
  const std::string yes = mark("solid", "true");
  const std::string no = mark("collides", "false");
  const std::string whole = objects_xml("<object width='32' height='32'/>");
  EXPECT_EQ(walls(marked_tileset(no, yes) + dot_layer()), no_walls);
  EXPECT_EQ(walls(marked_tileset(no + whole) + dot_layer()), no_walls);
  EXPECT_EQ(walls(marked_tileset(no) + dot_layer("", yes)), no_walls);
  EXPECT_EQ(walls(marked_tileset(yes) + dot_layer("", no)), no_walls);
  EXPECT_EQ(walls(plain_ + "<group>" + yes + dot_layer("", no) + "</group>"), no_walls);
  EXPECT_EQ(walls(plain_ + dot_layer("name='Collision'", no)), no_walls);
  EXPECT_TRUE(draws_more_than_the_floor());
  EXPECT_EQ(walls(objects_xml(object_xml("gid='2' x='32' y='64'", "collides=false"))), no_walls);
  EXPECT_EQ(walls(objects_xml(object_xml("type='collision' " + box_, "solid=0"))), no_walls);
  EXPECT_EQ(walls(marked_tileset(yes, no) + dot_layer()), one_wall);
}

TEST_F(MarkedWalls, AClassMakesAWallButItsDefaultOfFalseUnmakesNone) {
  shop_.write("objecttypes.xml", R"(<objecttypes>
    <objecttype name="rock"><property name="collides" type="bool" default="true"/></objecttype>
    <objecttype name="tile"><property name="solid" type="bool" default="false"/></objecttype>
    </objecttypes>)");
  const auto tile_of_class = [](std::string tileset, std::string_view name) {
    return tileset.insert(tileset.find("id='0'"), fmt::format("type='{}' ", name)) + dot_layer();
  };
  EXPECT_EQ(walls(tile_of_class(plain_, "rock")), one_wall);
  EXPECT_EQ(walls(tile_of_class(plain_, "Wall")), one_wall);
  EXPECT_EQ(walls(tile_of_class(plain_, "wall_torch")), no_walls);
  EXPECT_EQ(walls(tile_of_class(shaped("<object width='32' height='32'/>"), "tile")), one_wall);
}

TEST_F(MarkedWalls, ATilesShapeBlocksIfItCoversTheCentre) {
  for (const char* shape : {"<object x='4' y='4' width='24' height='24'><ellipse/></object>",
                            "<object y='16' width='32' height='16'/>",
                            "<object x='16' y='-2' width='26' height='26' rotation='45'/>",
                            "<object><polygon points='16,2 30,30 2,30'/></object>",
                            "<object><polyline points='0,0 32,0 32,32 0,32 0,0'/></object>"}) {
    EXPECT_EQ(walls(shaped(shape) + dot_layer()), one_wall) << shape;
  }
  for (const char* shape :
       {"<object width='32' height='6'/>", "<object width='18' height='18'><ellipse/></object>",
        "<object><polygon points='0,0 32,0 32,4 4,4 4,32 0,32'/></object>",
        "<object x='16' y='16'><point/></object>",
        "<object type='sensor' width='32' height='32'/>"}) {
    EXPECT_EQ(walls(shaped(shape) + dot_layer()), no_walls) << shape;
  }
}

TEST_F(MarkedWalls, ShapesFollowALargeTileThatIsFlipped) {
  shop_.write("maps/tree.png", plain_png(64, 64));
  const std::string tree = "<tileset firstgid='10'><tile id='0'><image source='tree.png'/>" +
                           objects_xml("<object x='4' y='36' width='24' height='24'/>") +
                           "</tile></tileset>";
  const auto flipped = [&](std::uint32_t bits) {
    return walls(tree + dot_layer("", "", bits << 29 | 10));
  };
  EXPECT_EQ(flipped(0), one_wall);
  EXPECT_EQ(flipped(4), "..../..#./....");
  EXPECT_EQ(flipped(1), "..#./..../....");
  EXPECT_EQ(flipped(5), ".#../..../....") << "A quarter turn clockwise.";
  EXPECT_EQ(walls(tree + objects_xml(object_xml("gid='2147483658' y='64' width='128'"))),
            "..../..##/....");
  EXPECT_EQ(walls(tree + objects_xml(object_xml("gid='10' x='32' y='32' rotation='90'"))),
            one_wall);
}

TEST_F(MarkedWalls, ObjectsBlockByTheirClassOrLayerWithoutAWarning) {
  const auto on = [](std::string_view layer, std::string_view objects) {
    return fmt::format("<objectgroup name='{}'>{}</objectgroup>", layer, objects);
  };
  for (const std::string& body :
       {on("", object_xml("class='Collision' " + box_)), on("", object_xml("name='wall' " + box_)),
        on("Collisions", object_xml("type='pond' " + box_, "", "<ellipse/>")),
        on("Walls", object_xml("x='29' y='34' width='38' height='33'")),
        on("collision", object_xml("x='32' y='32' width='32' height='3'"))}) {
    EXPECT_EQ(walls(body), one_wall) << body;
    EXPECT_EQ(shop_.faults(), "") << body;
  }
  EXPECT_EQ(walls(on("Collision", object_xml("id='1' type='ending' " + box_) +
                                      object_xml("x='70' y='70'", "", "<point/>"))),
            no_walls);
}

TEST_F(MarkedWalls, AChangedTileBlocksByItsShape) {
  walls(marked_tileset(mark("name", "rock") + objects_xml("<object width='32' height='32'/>")) +
        objects_xml(object_xml("id='1' type='gold'", "flag=a;amount=1;tile=rock")));
  const adventure::Map& map = shop_.town();
  EXPECT_TRUE(map.tiles.at(map.named_tiles.at("rock") - 1).solid);
}

TEST_F(MarkedWalls, WhatCannotBeAWallIsSaid) {
  walls(marked_tileset(mark("ge_collide_left", "true")) + "<imagelayer name='Collision'/>");
  EXPECT_THAT(shop_.faults(), testing::HasSubstr("'ge_collide_left' makes no wall."));
  EXPECT_THAT(shop_.faults(), testing::HasSubstr("The image layer 'Collision' makes no walls."));
}

TEST_F(MarkedWalls, JsonSaysTheSame) {
  shop_.write("maps/cave.tmj", R"({"width": 7, "height": 1, "tilewidth": 32, "tileheight": 32,
    "tilesets": [{"firstgid": 1, "image": "../tilesets/plain.png", "tilewidth": 32, "tileheight": 32,
      "tiles": [{"id": 1, "properties": [{"name": "Collides", "type": "bool", "value": true}]},
        {"id": 2, "objectgroup": {"type": "objectgroup", "objects": [
          {"x": 2, "y": 2, "width": 28, "height": 28, "ellipse": true}]}}]},
      {"firstgid": 5, "image": "../tilesets/plain.png", "tilewidth": 32, "tileheight": 32,
       "tileproperties": {"0": {"collides": true}}}],
    "layers": [{"type": "tilelayer", "data": [1, 2, 3, 1, 1, 5, 6]},
      {"type": "group", "layers": [
        {"type": "tilelayer", "name": "Collision", "data": [0, 0, 0, 1, 0, 0, 0]}]},
      {"type": "objectgroup", "objects": [
        {"type": "collision", "x": 128, "y": 0, "width": 32, "height": 32}]}]})");
  const adventure::Map& cave = shop_.load().maps.at("cave");
  EXPECT_EQ(solid_chart(cave), ".#####.");
  EXPECT_EQ(cave.layers.size(), 1);
}

}  // namespace
}  // namespace gasthaus::content
