#include "dice/typed/own_dice.hpp"

#include <fmt/core.h>

#include "dice/typed/dice_range.hpp"
#include "dice/typed/pieces.hpp"

namespace gasthaus::dice {

std::string OwnDice::text() const {
  return fmt::format("{}d{}", count == 1 ? "" : std::to_string(count), sides);
}

bool OwnDice::are_in(std::string_view line) const {
  const Pieces pieces(line);
  for (int at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    if (piece.is("against|vs|versus|gegen|dc") || piece.is(Piece::Kind::comparison)) break;
    if (piece.sides == sides && piece.number.value_or(1) >= count) return true;
  }
  return false;
}

std::optional<OwnDice> own_dice(const Ruleset& rules) {
  if (rules.checks.empty()) return std::nullopt;
  const Check& check = rules.checks.front();
  if (check.reading != Reading::total && check.reading != Reading::degrees) return std::nullopt;
  const Syntax& syntax = check.roll.syntax();
  std::optional<OwnDice> own;
  for (const Node& node : syntax.nodes) {
    const auto* dice = std::get_if<Dice>(&node.form);
    if (dice == nullptr) continue;
    const auto range = range_before(syntax, *dice, dice->modifiers.size());
    if (!range || !range->kept || !dice->sides) return std::nullopt;
    if (own && (own->count != *range->kept || own->sides != range->high)) return std::nullopt;
    own = {*range->kept, range->high};
  }
  return own;
}

}  // namespace gasthaus::dice
