#include "tests/simulated_party/upkeep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "adventure/party/items.hpp"

namespace gasthaus::tests {
namespace {

using namespace adventure;

constexpr std::int64_t money_for_a_bed = 30;

using ItemTest = std::function<bool(const Item&)>;

bool is_remedy(const Item& item) { return item.heals.has_value(); }
bool is_meal(const Item& item) { return item.refreshes && !item.heals; }

// Empty if the hero has none.
std::string carried(const Situation& situation, const Hero& hero, const ItemTest& wanted) {
  for (const Belonging& belonging : hero.pack) {
    if (wanted(situation.item(belonging.item))) return belonging.item;
  }
  return "";
}

void do_with(Controls& game, const Hero& owner, const std::string& item, const std::string& deed) {
  game.act_as(owner);
  game.step("open pack");
  game.choose("item:" + item);
  game.choose(deed);
  game.choose("leave");
}

bool use_any(Controls& game, const Hero& patient, const ItemTest& wanted) {
  for (const Hero& owner : game.world().heroes) {
    const std::string item = carried(game.situation(), owner, wanted);
    if (item.empty() || !owner.able()) continue;
    do_with(game, owner, item, "use:" + patient.name);
    return true;
  }
  return false;
}

std::int64_t price_worn(const Situation& situation, const Hero& hero, Slot slot) {
  const Item* worn = equipped_in(situation, hero, slot);
  return worn ? worn->price : 0;
}

// Null if the item is no gear, or is not half again as dear as anybody's.
const Hero* taker_of(const Situation& situation, const Item& item) {
  const Slot slot = slot_of(item);
  if (slot == Slot::none) return nullptr;
  const auto worn = [&](const Hero& hero) { return price_worn(situation, hero, slot); };
  const Hero& poorest = *std::ranges::min_element(situation.heroes(), {}, worn);
  return 2 * item.price >= 3 * worn(poorest) ? &poorest : nullptr;
}

void hand_over(Controls& game, const Hero& owner, const Hero& taker, const Item& item) {
  if (&owner != &taker) do_with(game, owner, item.id, "give:" + taker.name);
  if (slot_of(item) != Slot::none && equipped_in(game.situation(), taker, slot_of(item)) != &item) {
    do_with(game, taker, item.id, "equip");
  }
}

// Those that the first hero can afford, the cheapest first.
std::vector<const Item*> wares(Controls& game) {
  const Hero& buyer = game.world().heroes.front();
  game.act_as(buyer);
  std::vector<const Item*> items;
  const Prompt counter = game.solo().prompt().value();
  for (const Choice& choice : counter.choices) {
    if (!choice.trade || choice.trade->party_sells || !choice.unavailable.empty()) continue;
    if (choice.price.value() + money_for_a_bed > buyer.gold) continue;
    items.push_back(&game.situation().item(choice.trade->item));
  }
  std::ranges::stable_sort(items, {}, &Item::price);
  return items;
}

void buy_for(Controls& game, const Hero& taker, const Item& item) {
  game.choose("buy:" + item.id);
  hand_over(game, game.world().heroes.front(), taker, item);
}

void buy_provisions(Controls& game, const ItemTest& wanted) {
  for (const Hero& hero : game.world().heroes) {
    if (!carried(game.situation(), hero, wanted).empty()) continue;
    const Item* best = nullptr;
    for (const Item* item : wares(game)) best = wanted(*item) ? item : best;
    if (best) buy_for(game, hero, *best);
  }
}

bool buy_upgrade(Controls& game) {
  for (const Item* item : wares(game)) {
    if (const Hero* taker = taker_of(game.situation(), *item)) {
      buy_for(game, *taker, *item);
      return true;
    }
  }
  return false;
}

}  // namespace

std::int64_t gold_of(const World& world) {
  std::int64_t gold = 0;
  for (const Hero& hero : world.heroes) gold += hero.gold;
  return gold;
}

void pool_gold(Controls& game) {
  const Hero& first = game.world().heroes.front();
  for (const Hero& hero : game.world().heroes) {
    if (&hero == &first || hero.gold == 0) continue;
    game.act_as(hero);
    game.step("open pack");
    game.choose(fmt::format("gold:{} {}", first.name, hero.gold));
    game.choose("leave");
  }
  game.act_as(first);
}

void patch_up(Controls& game) {
  for (const Hero& hero : game.world().heroes) {
    if (!hero.alive() && !use_any(game, hero, &Item::revives)) {
      game.act_as(hero);
      game.step("open pack");
      game.choose("bargain");
      game.choose("leave");
    }
    while (2 * hero.injury >= hero.injury_limit && use_any(game, hero, is_remedy)) {
    }
    while (2 * hero.exhaustion >= hero.exhaustion_limit && use_any(game, hero, is_meal)) {
    }
  }
  game.act_as(game.world().heroes.front());
}

void share_out_gear(Controls& game) {
  const Situation situation = game.situation();
  for (const Hero& owner : situation.heroes()) {
    for (const Belonging& belonging : std::vector(owner.pack)) {
      const Item& item = situation.item(belonging.item);
      const Hero* taker = belonging.equipped ? nullptr : taker_of(situation, item);
      if (taker) hand_over(game, owner, *taker, item);
    }
  }
  game.act_as(situation.heroes().front());
}

void go_shopping(Controls& game) {
  pool_gold(game);
  buy_provisions(game, is_remedy);
  buy_provisions(game, is_meal);
  while (buy_upgrade(game)) {
  }
  share_out_gear(game);
}

void get_treated(Controls& game) {
  pool_gold(game);
  const Hero& first = game.world().heroes.front();
  for (const Hero& hero : game.world().heroes) {
    const std::int64_t price = game.solo().prompt().value().choices.front().price.value();
    while (4 * hero.injury > hero.injury_limit && first.gold >= price + money_for_a_bed) {
      if (&hero != &first) {
        game.step("open pack");
        game.choose(fmt::format("gold:{} {}", hero.name, price));
        game.choose("leave");
      }
      game.act_as(hero);
      game.choose("heal");
      game.act_as(first);
    }
  }
}

}  // namespace gasthaus::tests
