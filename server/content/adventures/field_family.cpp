#include "content/adventures/field_family.hpp"

#include <algorithm>

namespace gasthaus::content {

const FieldFamily& family_of(const adventure::FieldClass& type) {
  using adventure::Kind;
  const auto& [ways, people, finds, dangers, gates, texts, markers] = field_families;
  const auto has = [&](Kind kind) {
    return std::ranges::count(type.properties, kind, &adventure::Property::kind) > 0;
  };
  if (type.on_talk) return people;
  if (type.bars || has(Kind::cell)) return gates;
  if (!type.on_enter) return markers;
  if (has(Kind::place)) return ways;
  if (type.name == "trap" || type.name == "ambush") return dangers;
  if (type.name == "gold" || type.name == "item" || type.name == "experience") return finds;
  return texts;
}

}  // namespace gasthaus::content
