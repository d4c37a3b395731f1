#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::clear_flags {

constexpr Property flags{"flags", Kind::flags, "The flags to clear.", true, {.clears = true}};

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  action.clear(field.names(flags));
}

FieldClass declaration() {
  return {.name = "clear_flags", .help = "Clears flags.", .properties = {flags}, .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::clear_flags
