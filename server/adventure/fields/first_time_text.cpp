#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::first_time_text {

constexpr Property flag = required(latch("flag", "Remembers that the party has been here."));
constexpr Property first_text{"text", Kind::text, "Shown while the flag is clear."};
constexpr Property later_text{"later_text", Kind::text, "Shown once it is set."};

void enter(Action& action, const Field& field, const Visit& /*visit*/) {
  const bool first_time = !action.is_set(field.word(flag));
  action.set(field.word(flag));
  tell_set_clear(action, field, first_time ? first_text : later_text);
}

FieldClass declaration() {
  return {
      .name = "first_time_text",
      .help =
          "Shows one text at first, and another from then on. `set` and `clear` act every time.",
      .properties = {flag, first_text, later_text, flags_to_set, flags_to_clear},
      .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::first_time_text
