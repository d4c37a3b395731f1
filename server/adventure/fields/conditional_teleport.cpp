#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::conditional_teleport {

constexpr Property flag{
    "flag", Kind::flag, "Decides between the two places.", true, {.reads = true}};
constexpr Property to_if_set{"to_if_set", Kind::place, "Where the party goes if it is set."};
constexpr Property to_if_clear{"to_if_clear", Kind::place, "Where the party goes if it is clear."};

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  const Place* place = field.place(action.is_set(field.word(flag)) ? to_if_set : to_if_clear);
  if (place) action.teleport(*place);
}

FieldClass declaration() {
  return {.name = "conditional_teleport",
          .help = "Takes the party to one of two places. Where one is left out, the party stays.",
          .properties = {flag, to_if_set, to_if_clear},
          .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::conditional_teleport
