#include "adventure/fields/common.hpp"

namespace gasthaus::adventure::fields::ending {

void enter(Turn& turn, const Field& field, const Visit& /*visit*/) {
  if (turn.world().won) return;
  turn.tell(field.word(words));
  turn.record(Won{});
  turn.report("The adventure is won!");
}

FieldClass declaration() {
  return {.name = "ending",
          .help = "Wins the adventure. The party may roam on afterwards.",
          .properties = {words},
          .on_enter = enter};
}

}  // namespace gasthaus::adventure::fields::ending
