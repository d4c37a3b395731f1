#include "tests/simulated_party/tactics.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "adventure/party/heroes.hpp"

namespace gasthaus::tests {
namespace {

using namespace adventure;

// The exhaustion that a hero wants to have left before using an ability.
constexpr int breath_to_spare = 12;

int health_left(const Hero* hero) { return hero->injury_limit - hero->injury; }

// From 1, as in the choices' ids.
std::ptrdiff_t best_target(const Situation& situation) {
  const auto& foes = situation.world().fight->foes;
  const auto best = std::ranges::min_element(foes, {}, [&](const Foe& foe) {
    const bool heals = situation.adventure().enemies.at(foe.enemy).behaviour == Behaviour::healer;
    return std::tuple(!foe.fighting(), !heals, foe.health);
  });
  return best - foes.begin() + 1;
}

// Only the hero who is hurt and a mender see to it, so that not everybody drops their weapon.
Names remedies(const Situation& situation, const Hero& hero) {
  Names ids;
  const Hero& worst = *std::ranges::min(living_heroes(situation), {}, health_left);
  if (2 * worst.injury > worst.injury_limit) ids.push_back("ability:" + worst.name);
  if (3 * health_left(&hero) > hero.injury_limit) return ids;
  for (const Belonging& belonging : hero.pack) {
    if (situation.item(belonging.item).heals) {
      ids.push_back(fmt::format("use:{}:{}", belonging.item, hero.name));
    }
  }
  return ids;
}

}  // namespace

std::string sensible_deed(const Situation& situation, const Prompt& prompt) {
  const Hero& hero = situation.hero(prompt.subject);
  const auto target = best_target(situation);
  Names wishes = remedies(situation, hero);
  if (hero.exhaustion + breath_to_spare < hero.exhaustion_limit) {
    if (std::ranges::count_if(situation.world().fight->foes, &Foe::fighting) >= 3) {
      wishes.emplace_back("ability");
    }
    wishes.push_back(fmt::format("ability:{}", target));
  }
  for (const std::string& wish : wishes) {
    const auto choice = std::ranges::find(prompt.choices, wish, &Choice::id);
    if (choice != prompt.choices.end() && choice->unavailable.empty()) return wish;
  }
  return fmt::format("attack:{}", target);
}

}  // namespace gasthaus::tests
