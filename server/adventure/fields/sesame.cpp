#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::sesame {

constexpr Property flag{
    "flag", Kind::flag, "Decides between the two tiles.", true, {.reads = true}};
constexpr Property target = required({"target", Kind::cell, "The cell of this map that changes."});
constexpr Property tile_if_set = required({"tile_if_set", Kind::tile, "Such as an open door."});
constexpr Property tile_if_clear = required({"tile_if_clear", Kind::tile, "Such as a wall."});

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  const Property& tile = action.is_set(field.word(flag)) ? tile_if_set : tile_if_clear;
  action.change_tile(field.place(target)->cell, field.word(tile));
}

FieldClass declaration() {
  return {.name = "sesame",
          .help =
              "Changes another cell's tile by a flag. The tile stays as it is until the party "
              "enters again, whatever becomes of the flag.",
          .properties = {flag, target, tile_if_set, tile_if_clear},
          .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::sesame
