#include "room/highlighter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gasthaus::room {
namespace {

constexpr int smallest_rack = 7;
constexpr double rare_roll_odds = 20;

std::string enemies_in_words(const v1::Fight& fight) {
  std::map<std::string, int> counts;
  for (const v1::Enemy& enemy : fight.enemies()) ++counts[enemy.kind_name()];
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [name, count] : counts) {
    kinds.push_back(count == 1 ? name : fmt::format("{} ×{}", name, count));
  }
  return fmt::format("{}", fmt::join(kinds, ", "));
}

bool is_on(const v1::TableMatch& match) { return !match.title().empty() && match.result().empty(); }

// All dice that count show their highest face, or all show 1, against long odds.
bool is_rare(const v1::Rolled& roll) {
  bool highest = true;
  bool lowest = true;
  double odds = 1;
  for (const v1::DiceGroup& group : roll.groups()) {
    for (const v1::Die& die : group.dice()) {
      if (die.dropped() || die.rerolled() || die.faces().empty()) continue;
      highest &= die.faces(0) == group.sides();
      lowest &= die.faces(0) == 1;
      odds *= group.sides();
    }
  }
  return (highest || lowest) && odds >= rare_roll_odds;
}

}  // namespace

void Highlighter::catch_up(const v1::AdventureView& adventure, const v1::TableState& table) {
  catch_up(adventure);
  match_is_on_ = is_on(table.match());
}

void Highlighter::catch_up(const v1::AdventureView& adventure) {
  maps_.clear();
  levels_.clear();
  for (const v1::MapView& map : adventure.maps()) maps_.insert(map.name());
  for (const v1::Hero& hero : adventure.heroes()) levels_[hero.name()] = hero.level();
  enemies_ = enemies_in_words(adventure.fight());
}

void Highlighter::review(Turn& turn) {
  const TurnContext& context = turn.context();
  std::uint64_t seq_before = turn.so_far().last_seq();
  for (const stored::v1::Fact& fact : turn.so_far().facts()) {
    if (!fact.has_event()) continue;
    const v1::Event& event = fact.event();
    seq_before = std::min(seq_before, event.seq() - 1);
    if (event.has_audience()) continue;
    if (event.has_adventure()) read(event.adventure());
    if (event.table().has_changed()) read(event.table().changed(), context);
    if (event.table().has_state_changed()) read(event.table().state_changed().match());
    if (event.rolled().has_check()) read(event.rolled(), context.actor.name);
    if (event.has_seat_changed() && event.logged()) {
      note(v1::HIGHLIGHT_KIND_ARRIVAL, v1::GAME_UNSPECIFIED,
           event.seat_changed().name() + " took a seat.");
    }
  }
  for (v1::Highlight& highlight : std::exchange(found_, {})) {
    highlight.set_from_seq(seq_before);
    v1::Event event;
    *event.mutable_highlighted() = std::move(highlight);
    turn.record(std::move(event));
  }
}

void Highlighter::read(const v1::AdventureEvent& event) {
  const auto tell = [this](v1::HighlightKind kind, std::string text) {
    note(kind, v1::GAME_ADVENTURE, std::move(text));
  };
  if (event.has_reset()) catch_up(event.reset());
  if (event.has_hero_changed()) read(event.hero_changed());
  if (event.won()) tell(v1::HIGHLIGHT_KIND_ENDING, "The party brought the story to its end.");
  if (event.has_map_seen() && maps_.insert(event.map_seen().name()).second) {
    tell(v1::HIGHLIGHT_KIND_PLACE, fmt::format("The party reached {}.", event.map_seen().title()));
  }
  if (event.has_fight_changed() && enemies_.empty()) {
    enemies_ = enemies_in_words(event.fight_changed());
    tell(v1::HIGHLIGHT_KIND_FIGHT, fmt::format("A fight broke out: {}.", enemies_));
  }
  if (!event.has_fight_ended()) return;
  const std::string enemies = std::exchange(enemies_, "");
  if (event.fight_ended() == v1::FIGHT_END_VICTORY) {
    tell(v1::HIGHLIGHT_KIND_VICTORY, fmt::format("The party beat {}.", enemies));
  } else if (event.fight_ended() == v1::FIGHT_END_ESCAPE) {
    tell(v1::HIGHLIGHT_KIND_DEFEAT, fmt::format("The party got away from {}.", enemies));
  } else if (event.fight_ended() == v1::FIGHT_END_DEFEAT) {
    tell(v1::HIGHLIGHT_KIND_DEFEAT, fmt::format("The party lost to {}.", enemies));
  }
}

void Highlighter::read(const v1::Hero& hero) {
  const auto [known, is_new] = levels_.try_emplace(hero.name(), hero.level());
  if (std::exchange(known->second, hero.level()) >= hero.level()) return;
  note(v1::HIGHLIGHT_KIND_LEVEL, v1::GAME_ADVENTURE,
       fmt::format("{} reached level {}.", hero.name(), hero.level()));
}

void Highlighter::read(const v1::TableMatch& match) {
  if (std::exchange(match_is_on_, is_on(match)) == match_is_on_ || match.title().empty()) return;
  std::vector<std::string_view> sides;
  sides.reserve(match.sides().size());
  for (const v1::TableSide& side : match.sides()) sides.push_back(side.name());
  note(v1::HIGHLIGHT_KIND_MATCH, v1::GAME_TABLE,
       match_is_on_ ? fmt::format("{} began: {}.", match.title(), fmt::join(sides, " against "))
                    : fmt::format("{}: {}", match.title(), match.result()));
}

void Highlighter::read(const v1::TableView& table, const TurnContext& context) {
  const v1::Shot& shot = table.last_shot();
  if (table.has_last_shot() && shot.start_ms() >= context.now_ms) {
    const std::string shooter = context.actor.id == house_seat ? "The house" : context.actor.name;
    const auto potted = std::ranges::count_if(shot.paths(), [](const v1::Path& path) {
      return path.ball() != 0 && path.has_potted_at();
    });
    if (table.state().counters().shots() == 1 && shot.paths_size() >= smallest_rack) {
      note(v1::HIGHLIGHT_KIND_SHOT, v1::GAME_TABLE, shooter + " broke the rack.");
    } else if (potted > 1) {
      note(v1::HIGHLIGHT_KIND_SHOT, v1::GAME_TABLE,
           fmt::format("{} potted {} balls with one shot.", shooter, potted));
    }
  }
  read(table.state().match());
}

void Highlighter::read(const v1::Rolled& roll, const std::string& roller) {
  if (!is_rare(roll)) return;
  note(v1::HIGHLIGHT_KIND_ROLL, v1::GAME_TRAY,
       fmt::format("{} rolled {} for {}: {}.", roll.subject().empty() ? roller : roll.subject(),
                   roll.total(), roll.check().title(), roll.check().band_title()));
}

void Highlighter::note(v1::HighlightKind kind, v1::Game game, std::string text) {
  v1::Highlight& highlight = found_.emplace_back();
  highlight.set_kind(kind);
  highlight.set_game(game);
  highlight.set_text(std::move(text));
}

}  // namespace gasthaus::room
