#include "dice/log.hpp"

#include "gasthaus/v1/roll.pb.h"

namespace gasthaus::dice {
namespace {

void write_die(const Die& die, v1::Die& logged) {
  logged.set_value(die.value);
  logged.add_faces(die.face);
  for (const std::uint32_t face : die.further_faces) logged.add_faces(face);
  logged.set_dropped(die.dropped);
  logged.set_rerolled(die.rerolled);
  logged.set_exploded(die.exploded);
  logged.set_success(die.success);
  logged.set_failure(die.failure);
}

void write_group(const Group& group, v1::DiceGroup& logged) {
  logged.set_notation(group.notation);
  logged.set_label(group.label);
  logged.set_sides(group.sides);
  if (group.kind == DieKind::fate) logged.set_kind(v1::DIE_KIND_FATE);
  if (group.kind == DieKind::tens) logged.set_kind(v1::DIE_KIND_TENS);
  logged.set_total(static_cast<double>(group.total));
  for (const Die& die : group.dice) write_die(die, *logged.add_dice());
}

}  // namespace

void write_log(const Roll& roll, v1::Rolled& rolled) {
  rolled.set_formula(roll.formula.text());
  rolled.set_total(static_cast<double>(roll.total));
  rolled.mutable_faces()->Assign(roll.faces.begin(), roll.faces.end());
  for (const Group& group : roll.groups) write_group(group, *rolled.add_groups());
  for (const auto& [name, value] : roll.variables) {
    v1::RollVariable& variable = *rolled.add_variables();
    variable.set_name(name);
    variable.set_value(value.text());
  }
}

}  // namespace gasthaus::dice
