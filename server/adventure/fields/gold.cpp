#include "adventure/fields/common.hpp"
#include "adventure/party/heroes.hpp"

namespace gasthaus::adventure::fields::gold {

constexpr Property amount = required(number("amount", "Gold, shared among the living."));

void enter(Action& action, const Field& field, const Visit& visit) {
  if (!find_once(action, field)) return;
  share_gold(action, field.number(amount));
  action.change_tile(visit.cell, field.word(tile_after));
}

FieldClass declaration() {
  return {.name = "gold",
          .help = "Gold to be found once.",
          .properties = {found_flag, amount, words, tile_after},
          .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::gold
