#include <set>

#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::toggle_flags {

constexpr Property flags{
    "flags", Kind::flags, "The flags to switch.", true, {.sets = true, .clears = true}};

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  const Names named = field.names(flags);
  for (const std::string& flag : std::set(named.begin(), named.end())) {
    action.record(FlagChanged{flag, !action.is_set(flag)});
  }
}

FieldClass declaration() {
  return {.name = "toggle_flags",
          .help = "Switches each flag to its opposite, like a lever.",
          .properties = {flags},
          .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::toggle_flags
