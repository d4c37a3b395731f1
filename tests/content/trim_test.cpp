#include "content/images/trim.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <vector>

#include "content/images/pixels.hpp"
#include "tests/content/workshop.hpp"

namespace gasthaus::content {
namespace {

std::vector<adventure::Sprite> sprites_in(const adventure::Adventure& adventure) {
  std::vector<adventure::Sprite> sprites;
  sprites.reserve(adventure.heroes.size());
  for (const auto& hero : adventure.heroes) sprites.push_back(hero.sprite);
  for (const auto& [id, item] : adventure.items) sprites.push_back(item.icon);
  for (const auto& [id, enemy] : adventure.enemies) sprites.push_back(enemy.sprite);
  for (const auto& [id, talk] : adventure.conversations) sprites.push_back(talk.portrait);
  for (const auto& [name, map] : adventure.maps) {
    for (const auto& field : map.fields.all()) sprites.push_back(field.icon);
    for (const auto& tile : map.tiles) {
      for (const auto& frame : tile.frames) sprites.push_back(frame.sprite);
    }
  }
  std::erase_if(sprites, [](const auto& sprite) { return sprite.image.empty(); });
  return sprites;
}

bool looks_alike(const adventure::Sprite& sprite, const Pixels& copy, const Pixels& sheet) {
  for (int y = sprite.y; y < sprite.y + sprite.height; ++y) {
    if (copy.at(sprite.x + sprite.width - 1, y) == nullptr) return false;
    const std::uint8_t* row = copy.at(sprite.x, y);
    const std::ptrdiff_t bytes = std::ptrdiff_t{sprite.width} * Pixels::channels;
    if (!std::equal(row, row + bytes, sheet.at(sprite.x, y))) return false;
  }
  return true;
}

TEST(TrimmedSheets, HaveEverySpriteAsAndWhereTheWholeSheetHasIt) {
  const auto loaded = load_adventure(built_share() / "adventures/winter-guest", built_share(),
                                     SpriteSheets::trimmed);
  std::map<std::string, Pixels> decoded;
  for (const auto& [path, png] : loaded.images) decoded.try_emplace(path, *png);

  const auto sprites = sprites_in(*loaded.adventure);
  ASSERT_GT(sprites.size(), 1000);
  for (const adventure::Sprite& sprite : sprites) {
    ASSERT_LT(loaded.images.at(sprite.image)->size(), 100'000);
    ASSERT_TRUE(
        looks_alike(sprite, decoded.at(sprite.image), decoded.at(whole_sheet_of(sprite.image))))
        << sprite.image << " at " << sprite.x << ", " << sprite.y;
  }
}

TEST(TrimmedSheets, AreBlankElsewhereAndEndWithTheLastPart) {
  const Rgba colour{1, 2, 3, 200};
  const ImagePart parts[] = {{-1, -1, 3, 3}, {6, 3, 9, 1}};
  const Pixels copy(*Pixels(plain_png(8, 8, colour)).png_of(parts));
  EXPECT_EQ(chart({0, 0, 8, 4}, [&](adventure::Cell at) { return copy.at(at.x, at.y)[3] == 200; }),
            "##....../##....../......../......##");
  EXPECT_EQ(copy.at(0, 4), nullptr);
}

}  // namespace
}  // namespace gasthaus::content
