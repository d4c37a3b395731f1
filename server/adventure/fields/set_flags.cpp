#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::set_flags {

constexpr Property flags{"flags", Kind::flags, "The flags to set.", true, {.sets = true}};

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  action.set(field.names(flags));
}

FieldClass declaration() {
  return {.name = "set_flags", .help = "Sets flags.", .properties = {flags}, .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::set_flags
