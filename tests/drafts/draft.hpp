#pragma once

#include <memory>
#include <string>
#include <vector>

#include "adventure/model/adventure.hpp"
#include "content/load_adventure.hpp"

namespace gasthaus::tests {

// A small adventure, written out as an author's files and read by the real loader.
//
// Its maps "town" and "cave" are 60 cells long and 4 high, with a wall along the last row. The
// party starts at town:0,0. Its tiles are "floor", "wall", "door" (passable) and "chest" (solid).
// The heroes are the first of Ada, Bo, Cy, Di, Ed and Flo, with 100 gold and talents of 10.
struct Draft {
  // Such as "1,0 gold; flag=found; amount=5", or "cave:1,0,3,2 marker; name=hall" with a size.
  // Object ids follow this order, unless one says "id=7".
  std::vector<std::string> fields;
  int heroes = 1;
  std::string hero;          // More TOML for every hero.
  std::string toml;          // More tables for adventure.toml.
  std::string conversation;  // The file of the conversation "smith".
  std::string town;          // A property of that map: "minutes_per_step=10".
  bool has_cave = true;
};

content::LoadedAdventure load(const Draft& draft);

// Throws if it has errors.
std::shared_ptr<const adventure::Adventure> adventure_of(const Draft& draft);

std::vector<std::string> split(std::string_view text, char separator);

}  // namespace gasthaus::tests
