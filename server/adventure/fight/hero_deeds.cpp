#include <fmt/core.h>

#include <algorithm>

#include "adventure/fight/round.hpp"
#include "adventure/heroes.hpp"
#include "adventure/items.hpp"

namespace gasthaus::adventure {

// What protects or heartens holds for the whole round, however slow the hero is.
void Round::brace(const Hero& hero, const Order& order) {
  const auto bonus = [&](std::string_view formula) {
    return turn_.reckon(formula, {{"level", hero.level}});
  };
  if (order.deed == Deed::defend) {
    cover_[hero.name] += bonus("defend_bonus");
    turn_.report(fmt::format("{} defends.", hero.name));
    refresh(turn_, hero, bonus("defend_rest"));
  }
  if (order.deed != Deed::ability) return;
  exhaust(turn_, hero, ability_cost(turn_, hero));
  if (ability_of(turn_, hero) == Ability::shield) {
    for (const Hero& ally : turn_.heroes()) cover_[ally.name] += bonus("shield_bonus");
    turn_.report(fmt::format("{} shields the party.", hero.name));
  } else if (ability_of(turn_, hero) == Ability::rally) {
    courage_ += bonus("rally_bonus");
    turn_.report(fmt::format("{} rallies the party.", hero.name));
  }
}

void Round::act(const Hero& hero, const Order& order) {
  // Nobody wastes a blow on a foe that has fallen in the meantime.
  const int foe = fight().foes.at(order.foe).fighting() ? order.foe : weakest_foe(fight());
  switch (order.deed) {
    case Deed::attack:
      attack(hero, foe, false);
      break;
    case Deed::ability:
      use_ability(hero, order, foe);
      break;
    case Deed::item:
      use_item(hero, order, foe);
      break;
    case Deed::flee:
      flee(hero);
      break;
    case Deed::defend:
      break;
  }
}

bool Round::attack(const Hero& hero, int foe, bool smites) {
  const Foe target = fight().foes[foe];
  if (!hits(hero.name, attack_of(turn_, hero) + courage_, target.name, target.defence)) {
    turn_.record(Blow{Blow::miss, fighter(hero), {false, foe}});
    return false;
  }
  const Inputs level{{"level", hero.level}};
  const Item* weapon = equipped_in(turn_, hero, Slot::weapon);
  auto damage = weapon && weapon->damage
                    ? turn_.roll(*weapon->damage, level, {"Damage: " + weapon->name, hero.name})
                    : turn_.roll("unarmed_damage", level, {"Damage", hero.name});
  damage += turn_.roll("damage_bonus", level, {"Extra damage", hero.name});
  if (smites) damage += turn_.roll("smite_damage", level, {"Smite", hero.name});
  wound(hero, foe, damage);
  return true;
}

void Round::wound(const Hero& hero, int foe, std::int64_t damage) {
  Foe target = fight().foes[foe];
  const int dealt = static_cast<int>(std::clamp<std::int64_t>(damage, 0, largest_amount));
  target.health = std::max(target.health - dealt, 0);
  turn_.record(Blow{Blow::injury, fighter(hero), {false, foe}, dealt});
  turn_.report(fmt::format("{} hits {} for {}{}", hero.name, target.name, dealt,
                           target.health == 0 ? ", and it falls." : "."));
  change_foe(foe, target);
}

void Round::use_ability(const Hero& hero, const Order& order, int foe) {
  const Inputs level{{"level", hero.level}};
  switch (ability_of(turn_, hero)) {
    case Ability::smite:
      attack(hero, foe, true);
      break;
    case Ability::mend: {
      const Hero* ally = turn_.find_hero(order.ally);
      const Hero& patient = ally && ally->alive() ? *ally : hero;
      const int healed =
          heal(turn_, patient, turn_.roll("mend_healing", level, {"Mend", hero.name}));
      turn_.record(Blow{Blow::healing, fighter(hero), fighter(patient), healed});
      turn_.report(fmt::format("{} heals {} of {} injury.", hero.name, patient.name, healed));
      break;
    }
    case Ability::volley:
      for (int index = 0; index < std::ssize(fight().foes); ++index) {
        if (!fight().foes[index].fighting()) continue;
        wound(hero, index, turn_.roll("volley_damage", level, {"Volley", hero.name}));
      }
      break;
    case Ability::trip:
      if (attack(hero, foe, false) && fight().foes[foe].fighting()) {
        Foe target = fight().foes[foe];
        target.tripped = true;
        change_foe(foe, target);
      }
      break;
    case Ability::rally:
      attack(hero, foe, false);
      break;
    case Ability::shield:
      break;
  }
}

// An item that would do no good any more is kept.
void Round::use_item(const Hero& hero, const Order& order, int foe) {
  const Item& item = turn_.item(order.item);
  const Hero* ally = turn_.find_hero(order.ally);
  if (count_of(hero, order.item) == 0) return;
  if (ally && would_help(item, *ally)) {
    const int healed = use_on(turn_, hero, item, *ally);
    turn_.record(Blow{Blow::healing, fighter(hero), fighter(*ally), healed});
  } else if (!ally && item.harms) {
    turn_.report(fmt::format("{} throws {}.", hero.name, item.name));
    give_up(turn_, hero, item.id);
    wound(hero, foe, turn_.roll(*item.harms, {{"level", hero.level}}, {item.name, hero.name}));
  }
}

void Round::flee(const Hero& hero) {
  const std::int64_t target = escape_target(turn_);
  const Purpose purpose{fmt::format("Escape, {} or more", target), hero.name};
  if (turn_.roll("escape_roll", {{"level", hero.level}}, purpose) < target) {
    turn_.report(fmt::format("{} cannot get away.", hero.name));
    return;
  }
  Fight changed = fight();
  changed.escaped.insert(hero.name);
  changed.orders.erase(hero.name);
  turn_.record(changed);
  turn_.report(fmt::format("{} gets away.", hero.name));
}

}  // namespace gasthaus::adventure
