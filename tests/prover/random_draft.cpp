#include "tests/prover/random_draft.hpp"

#include <fmt/core.h>

#include <random>
#include <string_view>

namespace gasthaus::tests {
namespace {

// Every roll has two outcomes, and a hit ends a fight.
constexpr std::string_view plain_rules = R"(
[enemies.thug]
[enemies.thief]
loot = ["coin"]
[items.coin]
[items.gem]
quest = true
[formulas]
talent_roll = "10 * d2"
ambush_roll = "50 * d2"
attack_roll = "100 * d2 - 100"
escape_roll = "100 * d2 - 100"
hero_initiative = "2"
enemy_initiative = "1"
unarmed_damage = "1"
smite_damage = "0"
ability_cost = "0"
enemy_health = "1"
enemy_damage = "1000"
enemy_gold = "0"
enemy_experience = "0"
defeat_loss = "0"
waking_injury = "0"
normal_room_rest = "0"
normal_room_healing = "0"
good_room_rest = "0"
good_room_healing = "0"
)";

// In a pattern, each capital stands for something drawn anew.
constexpr std::array field_patterns{
    "set_flags; flags=F",
    "set_flags; flags=F",
    "clear_flags; flags=F",
    "toggle_flags; flags=F",
    "teleport; to=P",
    "teleport; to=P; clear=F",
    "text; text=field N",
    "text; text=field N; set=F",
    "first_time_text; flag=F; clear=F",
    "conditional_teleport; flag=F; to_if_set=P",
    "conditional_teleport; flag=F; to_if_clear=P",
    "closed_at_night; to=P",
    "gold; flag=F; amount=0; tile=chest",
    "item; flag=F; item=I",
    "item; flag=F; item=I",
    "sesame; flag=F; target=C; tile_if_set=door; tile_if_clear=wall",
    "sesame; flag=F; target=C; tile_if_set=wall; tile_if_clear=floor",
    "gate; flag=F",
    "gate; item=I",
    "trap; kind=injury; min=1000; max=1000; flag=F",
    "ambush; enemy=E; count=1; flag=F; chance=50",
    "ambush; enemy=E; count=1; victory_flag=F",
    "conversation; conversation=smith",
    "conversation; conversation=smith",
    "conversation; conversation=smith; theft_flag=F; theft_enemy=E",
    "junk_dealer; items=I",
    "shop; items=I",
    "inn; normal_to=P; normal_price=0; good_to=town:0,0; good_price=0"};

constexpr std::array need_patterns{"", "needs.flags = ['F']", "needs.not_flags = ['F']",
                                   "needs.items = ['I']", "needs.items = ['coin', 'coin']"};

constexpr std::array effect_patterns{"set = ['F']",
                                     "set = ['F']\ngive = ['I']",
                                     "set = ['F']\ntake = ['I']",
                                     "clear = ['F']\nends = true",
                                     "to = 'P'",
                                     "enemy = 'E'\nvictory_flag = 'F'",
                                     "set = ['F']\ncheck.talent = 'sneak'\nfailure.take = ['I']"};

class Drafting {
 public:
  explicit Drafting(unsigned seed) : random_(seed) {}

  Draft draft() && {
    draft_.fields = {"3,0,1,3 gate; flag=never", "cave:2,0,1,3 gate; flag=never"};
    add(fill("2,Y teleport; to=cave:0,0"));
    if (below(4) > 0) add(fill("cave:0,2 teleport; to=town:1,Y"));
    add(fill(below(2) == 0 ? "cave:1,0,1,3 gate; flag=F; item=I" : "cave:1,1 gate; item=I"));
    add(fill("cave:1,Y ending"));
    for (unsigned more = 4 + below(5); more > 0; --more) {
      cave_ = below(3) == 0;
      const std::string_view size = below(5) == 0 ? ",1,2 " : " ";
      add(fill(fmt::format("{}C{}{}", cave_ ? "cave:" : "", size, one_of(field_patterns))));
    }
    draft_.conversation = "name = 'Smith'\ngreeting = 'Well?'\n";
    for (const char id : {'a', 'b', 'c'}) {
      const std::string key = below(2) == 0 ? fmt::format("label = 'about {}'", id)
                                            : fmt::format("words = ['{}']", one_of(secret_words));
      draft_.conversation += fmt::format("[topics.{0}]\ntext = 'topic {0}'\n{1}\n", id, key);
      draft_.conversation += fill(one_of(need_patterns)) + "\n";
      draft_.conversation += fill(one_of(effect_patterns)) + "\n";
    }
    return std::move(draft_);
  }

 private:
  unsigned below(std::size_t limit) { return random_() % limit; }
  std::string one_of(const auto& options) { return options[below(options.size())]; }
  void add(std::string field) { draft_.fields.push_back(std::move(field)); }

  std::string cell(bool in_cave) {
    const unsigned x = below(in_cave ? 2 : 3);
    return fmt::format("{},{}", x, below(3));
  }

  std::string fill(std::string_view pattern) {
    std::string text;
    for (const char letter : pattern) text += filling_for(letter);
    return text;
  }

  std::string filling_for(char letter) {
    switch (letter) {
      case 'F':
        return one_of(std::array{"red", "green", "blue"});
      case 'I':
        return one_of(std::array{"coin", "gem"});
      case 'E':
        return one_of(std::array{"thug", "thief"});
      case 'P':
        return below(3) == 0 ? "cave:" + cell(true) : "town:" + cell(false);
      case 'C':
        return cell(cave_);
      case 'Y':
        return std::to_string(below(3));
      case 'N':
        return std::to_string(draft_.fields.size() + 1);
      default:
        return {letter};
    }
  }

  std::mt19937 random_;
  Draft draft_{.toml = std::string(plain_rules)};
  bool cave_ = false;
};

}  // namespace

Draft random_draft(unsigned seed) { return Drafting(seed).draft(); }

}  // namespace gasthaus::tests
