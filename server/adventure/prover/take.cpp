#include "adventure/prover/take.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "adventure/players.hpp"
#include "adventure/questions.hpp"
#include "adventure/scene.hpp"

namespace gasthaus::adventure::prover {
namespace {

constexpr int most_turns = 500;  // Of one fight, and of one move.
constexpr std::ptrdiff_t faces_per_line = 25;

}  // namespace

Take::Take(const Situation& before, Extremes& extremes, Branches& branches, bool rough)
    : state_(before.state()),
      extremes_(extremes),
      branches_(branches),
      rough_(rough),
      turn_(before.adventure(), state_, {.actor = player_, .seats = {&player_, 1}}, *this) {}

void Take::write(const std::string& lines) {
  for (auto first = faces_.begin(); first != faces_.end();) {
    const auto end = first + std::min(faces_per_line, faces_.end() - first);
    lines_.push_back(fmt::format("dice {}", fmt::join(first, end, " ")));
    first = end;
  }
  faces_.clear();
  for (const auto line : std::views::split(lines, '\n'))
    lines_.emplace_back(line.begin(), line.end());
}

// The hero who acted last is tried first.
bool Take::act_out(const Act& act) {
  if (act.verb != Act::Verb::step && act.verb != Act::Verb::talk && !state_.world.fight) {
    const auto heroes = static_cast<int>(turn_.heroes().size());
    if (const int on = branches_.pick(heroes); on > 0) {
      const int acting = turn_.position_of(*acting_hero(turn_, only_seat));
      const std::string name = turn_.heroes()[(acting + on) % heroes].name;
      if (!act_as(turn_, name)) return false;
      write("as " + name);
    }
  }
  const auto line = perform(turn_, act);
  if (!line) return false;
  if (state_.wager.hero.empty()) {
    write(*line);
  } else {
    play_the_house();
  }
  return true;
}

void Take::play_the_house() {
  const std::string flag = state_.wager.victory_flag;
  const bool wins = !flag.empty() && !turn_.is_set(flag) && branches_.pick(2) == 1;
  settle_wager(turn_, wins);
  if (wins) {
    write("# A script cannot play billiards, so the game master stands in for a victory.");
    write(fmt::format("open game_master\nchoose flags\nchoose set {}\nchoose leave", flag));
  }
  write("choose leave");
}

bool Take::fight_out() {
  constexpr int plans = std::to_underlying(Plan::win_hurt) + 1;
  const int pick = branches_.pick(plans);
  plan_ = static_cast<Plan>(rough_ ? (pick + plans - 1) % plans : pick);
  fight_ended_ = false;
  for (int turns = 0; !fight_ended_; ++turns) {
    const bool played = plan_ == Plan::flee ? act_out({.verb = Act::Verb::choose, .what = "flee"})
                                            : time_up(turn_).has_value();
    if (!played || turns == most_turns) return false;
  }
  if (plan_ != Plan::flee) write("auto");
  return true;
}

std::optional<Names> Take::play(const Act& act) {
  if (!act_out(act)) return {};
  for (int turns = 0; turns < most_turns; ++turns) {
    if (!is_held_up(turn_)) return lines_;
    if (state_.world.fight) {
      if (!fight_out()) return {};
    } else {
      const auto answer = pick_choice(open_choices(turn_), branches_);
      if (!answer || !act_out(*answer)) return {};
    }
  }
  return {};
}

bool Take::falls_high(const Purpose& purpose) {
  const bool by_hero = turn_.find_hero(purpose.subject) != nullptr;
  if (!state_.world.fight) {
    return (by_hero || purpose.subject.empty()) && luck_.is_high(purpose) != rough_;
  }
  const bool unhurt = std::ranges::all_of(
      turn_.heroes(), [](const Hero& hero) { return hero.injury + hero.exhaustion == 0; });
  if (plan_ == Plan::lose || (plan_ == Plan::win_hurt && unhurt)) return !by_hero;
  // Light blows give a coward the time to run.
  if (plan_ == Plan::rout) return by_hero && purpose.reason.starts_with("Attack");
  return by_hero;
}

void Take::note(const Fact& fact, const Situation& /*after*/) {
  fight_ended_ = fight_ended_ || std::holds_alternative<FightEnded>(fact);
}

std::expected<std::int64_t, std::string> Take::roll(const dice::Formula& formula, Inputs inputs,
                                                    const Purpose& purpose) {
  const auto& best = extremes_.best_throw(formula, inputs, falls_high(purpose));
  if (!best) return std::unexpected("No throw of it has a total.");
  faces_.insert(faces_.end(), best->faces.begin(), best->faces.end());
  return best->total;
}

}  // namespace gasthaus::adventure::prover
