#include "content/tiled/wall_marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "content/spelling.hpp"

namespace gasthaus::content::tiled {
namespace {

// Words that match with single or double letters, which also covers "colision" and "colides".
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view words) {
    for (const std::string& word : words_in(words)) words_.insert(without_doubles(word));
  }
  bool operator()(const std::string& word) const { return words_.contains(without_doubles(word)); }

 private:
  std::set<std::string> words_;
};

struct WallWords {
  Vocabulary collision{
      "collision collisions collide collides collider colliders kollision kollisionen colisiones "
      "colisao colisoes"};
  Vocabulary collidable{"collidable collidables collideable colliding"};
  Vocabulary solid{
      "solid solids blocked blocking blocker blockers obstacle obstacles impassable unpassable "
      "unwalkable nonwalkable notwalkable staticbody staticbodyd"};  // Godot's StaticBody2D.
  Vocabulary wall{"wall walls"};
  Vocabulary open{"walkable passable"};
  Vocabulary filler{
      "layer layers map mask tile tiles data grid object objects shape shapes box boxes rect "
      "rects area areas zone zones block blocks wall walls world level invisible"};
  Vocabulary denial{
      "no non not without ohne trigger triggers sensor event events navigation occluder"};
  Vocabulary prefix{"is has can ge"};  // Grid Engine's ge_collide.
  Vocabulary side{"left right up down top bottom north east south west"};

  bool collides(const std::string& word) const { return collision(word) || collidable(word); }
  bool blocks(const std::string& word) const { return collides(word) || solid(word) || wall(word); }
};

const WallWords& wall_words() {
  static const WallWords words;
  return words;
}

// Also parts two words that were written as one: "collisionlayer", "nocollision".
std::vector<std::string> wall_words_in(std::string_view name) {
  constexpr std::size_t longest = 40;
  const WallWords& known = wall_words();
  std::vector<std::string> words;
  for (std::string& word : words_in(name)) {
    const bool whole = word.size() > longest || !word.contains('l') || known.blocks(word);
    for (std::size_t cut = 2; !whole && cut + 2 < word.size(); ++cut) {
      const std::string head = word.substr(0, cut);
      const std::string tail = word.substr(cut);
      const bool leads = known.filler(head) || known.denial(head) || known.prefix(head);
      if ((known.blocks(head) && known.filler(tail)) || (leads && known.blocks(tail))) {
        words.push_back(head);
        word = tail;
        break;
      }
    }
    words.push_back(std::move(word));
  }
  return words;
}

std::string joined(const std::vector<std::string>& words) {
  std::string all;
  for (const std::string& word : words) all += word;
  return all;
}

enum class WallProperty : std::uint8_t { other, blocks, opens, one_side };

WallProperty wall_property(std::string_view name) {
  const WallWords& known = wall_words();
  std::vector<std::string> words = wall_words_in(name);
  if (words.size() > 1 && known.prefix(words.front())) words.erase(words.begin());
  const std::string word = joined(words);
  if (known.blocks(word)) return WallProperty::blocks;
  if (known.open(word)) return WallProperty::opens;
  const bool has_side = words.size() == 2 && known.collides(words[0]) && known.side(words[1]);
  return has_side ? WallProperty::one_side : WallProperty::other;
}

}  // namespace

WallName wall_name(std::string_view name) {
  const WallWords& known = wall_words();
  const std::vector<std::string> words = wall_words_in(name);
  const auto some = [&](const Vocabulary& kind) {
    return std::ranges::any_of(words, std::cref(kind));
  };
  const bool nothing_else = std::ranges::all_of(
      words, [&](const std::string& word) { return known.blocks(word) || known.filler(word); });
  if (known.solid(joined(words))) return WallName::solid;
  if (some(known.denial)) return WallName::denial;
  if (some(known.collision)) return nothing_else ? WallName::collision : WallName::solid;
  if (some(known.collidable) || (nothing_else && some(known.solid))) return WallName::solid;
  return nothing_else && some(known.wall) ? WallName::wall : WallName::none;
}

bool is_wall_property(std::string_view name) { return wall_property(name) != WallProperty::other; }

std::optional<bool> wall_by(const Properties& properties, Report& report) {
  std::optional<bool> wall;
  const Property* decided_by = nullptr;
  for (const auto& [key, property] : properties) {
    const WallProperty kind = wall_property(property.name);
    if (kind == WallProperty::other) continue;
    if (kind == WallProperty::one_side || property.type != Property::Type::plain) {
      report.warn_once(property.origin,
                       fmt::format("'{}' makes no wall. A cell is solid or free as a whole, by a "
                                   "property that is true or false.",
                                   property.name));
      continue;
    }
    const bool says = is_on(property) == (kind == WallProperty::blocks);
    if (wall && *wall != says) {
      report.warn_once(property.origin,
                       fmt::format("'{}' and '{}' disagree on whether this is a wall.",
                                   decided_by->name, property.name));
    }
    if (!wall || key == "solid" || (says && !properties.contains("solid"))) {
      wall = says;
      decided_by = &property;
    }
  }
  return wall;
}

bool wall_by_default(std::string_view class_name, const Project& project, Report& report) {
  return wall_by(project.defaults(class_name), report).value_or(false);
}

std::optional<bool> wall_by(const Element& element, const Project& project, Report& report) {
  if (const auto own = wall_by(project.own(element), report)) return own;
  if (wall_by_default(class_of(element), project, report)) return true;
  return std::nullopt;
}

}  // namespace gasthaus::content::tiled
