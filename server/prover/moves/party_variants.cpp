#include "prover/moves/party_variants.hpp"

#include "adventure/party/heroes.hpp"
#include "prover/moves/party_move.hpp"

namespace gasthaus::adventure::prover {

State rested_party(const Adventure& adventure) {
  State party;
  for (const HeroSheet& sheet : adventure.heroes) {
    const Hero hero{
        .name = sheet.name, .seat = only_seat, .gold = most_gold, .experience = sheet.experience};
    party.world.heroes.push_back(levelled(Situation(adventure, party), sheet, hero));
  }
  return party;
}

State led_by(State party, const Hero& hero) {
  party.players[only_seat].acts_as = hero.name;
  return party;
}

State penniless(State party) {
  for (Hero& hero : party.world.heroes) hero.gold = 0;
  return party;
}

State mighty(const Adventure& adventure, State party) {
  const Situation situation(adventure, party);
  for (Hero& hero : party.world.heroes) {
    hero.level = highest_level;
    hero = levelled(situation, situation.sheet_of(hero), hero);
  }
  return party;
}

// At a lower level, the experience for noticing a trap might raise their limits.
State frail(const Adventure& adventure, State party) {
  party = mighty(adventure, std::move(party));
  for (Hero& hero : party.world.heroes) {
    hero.injury = hero.injury_limit - 1;
    hero.exhaustion = hero.exhaustion_limit - 1;
  }
  return party;
}

State left_alone(const Adventure& adventure, State party, const Hero& hero) {
  party = led_by(frail(adventure, std::move(party)), hero);
  for (Hero& other : party.world.heroes) {
    if (other.name != hero.name) other.injury = other.injury_limit;
  }
  return party;
}

}  // namespace gasthaus::adventure::prover
