#include "adventure/fight/fight.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/fight/round.hpp"
#include "adventure/heroes.hpp"
#include "adventure/items.hpp"
#include "adventure/scene.hpp"
#include "base/wording.hpp"

namespace gasthaus::adventure {
namespace {

Foe new_foe(Turn& turn, const Enemy& enemy, std::string name) {
  Foe foe{.enemy = enemy.id, .name = std::move(name)};
  const auto trait = [&](std::string_view which, std::int64_t least) {
    return static_cast<int>(std::clamp(roll_trait(turn, foe, which), least, largest_amount));
  };
  foe.health = foe.max_health = trait("health", 1);
  foe.attack = trait("attack", -largest_amount);
  foe.defence = trait("defence", -largest_amount);
  return foe;
}

// An enemy that ran away leaves nothing but the experience.
void collect_spoils(Turn& turn, const std::vector<Foe>& foes, const Hero& finder) {
  std::int64_t gold = 0;
  std::int64_t experience = 0;
  for (const Foe& foe : foes) {
    experience += std::clamp<std::int64_t>(roll_trait(turn, foe, "experience"), 0, largest_amount);
    if (foe.fled) continue;
    gold += std::clamp<std::int64_t>(roll_trait(turn, foe, "gold"), 0, largest_amount);
    for (const std::string& item : enemy_of(turn, foe).loot) {
      receive(turn, finder, item);
      turn.report(fmt::format("{} finds {}.", finder.name, turn.item(item).name));
    }
  }
  share_gold(turn, gold);
  share_experience(turn, experience);
}

void win(Turn& turn) {
  const Fight fight = *turn.world().fight;
  const auto& scene = turn.world().scene;
  turn.record(FightEnded::victory);
  turn.report("The fight is won.");
  turn.set(fight.victory_flag);
  come_round(turn);
  collect_spoils(turn, fight.foes, scene ? turn.hero(scene->visit.hero) : turn.heroes().front());
  finish_scene(turn);
}

void get_away(Turn& turn) {
  Place back = turn.world().party.place;
  if (const auto& scene = turn.world().scene) {
    const Place before{back.map, scene->visit.came_from};
    if (!turn.is_solid(before)) back = before;
  }
  turn.record(FightEnded::escape);
  turn.report("The party gets away.");
  turn.teleport(back);
}

}  // namespace

std::vector<const Enemy*> muster(const Situation& situation, std::initializer_list<Band> bands) {
  std::vector<const Enemy*> enemies;
  for (const Band& band : bands) {
    if (band.enemy.empty()) continue;
    const auto count =
        band.count < 0 ? std::ssize(living_heroes(situation)) - band.count : band.count;
    enemies.insert(enemies.end(), count, &situation.adventure().enemies.at(band.enemy));
  }
  return enemies;
}

void begin_fight(Turn& turn, const std::vector<const Enemy*>& enemies,
                 const std::string& victory_flag) {
  Fight fight{.victory_flag = victory_flag};
  std::map<std::string, int> met;
  Names kinds;
  for (const Enemy* enemy : enemies) {
    const auto alike = std::ranges::count(enemies, enemy->name, &Enemy::name);
    const int number = ++met[enemy->name];
    if (number == 1)
      kinds.push_back(alike == 1 ? enemy->name : fmt::format("{} ×{}", enemy->name, alike));
    fight.foes.push_back(new_foe(
        turn, *enemy, alike == 1 ? enemy->name : fmt::format("{} {}", enemy->name, number)));
  }
  turn.drop_votes();
  turn.report(fmt::format("A fight begins: {}!", listed(kinds)));
  turn.record(fight);
}

std::vector<const Hero*> fighting_heroes(const Situation& situation) {
  auto heroes = able_heroes(situation);
  std::erase_if(heroes, [&](const Hero* hero) {
    return situation.world().fight->escaped.contains(hero->name);
  });
  return heroes;
}

bool awaits_orders(const Situation& situation) {
  return std::ranges::any_of(fighting_heroes(situation), [&](const Hero* hero) {
    return situation.is_present(hero->seat) &&
           !situation.world().fight->orders.contains(hero->name);
  });
}

void play_round(Turn& turn) {
  Round(turn).play();
  Fight fight = *turn.world().fight;
  if (std::ranges::none_of(fight.foes, &Foe::fighting)) return win(turn);
  if (!fighting_heroes(turn).empty()) {
    ++fight.round;
    fight.orders.clear();
    turn.record(fight);
  } else if (!able_heroes(turn).empty()) {
    get_away(turn);
  } else {
    turn.record(FightEnded::defeat);
    wake_beaten(turn);
  }
}

}  // namespace gasthaus::adventure
