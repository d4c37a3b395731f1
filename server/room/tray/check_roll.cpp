#include "room/tray/check_roll.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "dice/log.hpp"

namespace gasthaus::room {
namespace {

using Kind = dice::RollFor::Kind;

// More than a check can have: its seals, 13 rolls, a remark, a sheet and a request.
constexpr std::uint64_t events_of_a_sealed_check = 32;

// Rolls that are logged together, and under one seal if they are hidden.
struct Batch {
  Secrecy secrecy;
  std::vector<v1::Rolled> drawn;
};

// A check's rolls, sorted by who may see them. How many seals they take follows from the rules and
// the attempt, and never from the dice.
class CheckRolls {
 public:
  CheckRolls(const Intent& intent, std::string roller, std::string opponent)
      : intent_(intent), roller_(std::move(roller)), opponent_(std::move(opponent)) {
    const dice::Ruleset& rules = intent.ruleset->rules;
    if (intent.target_secrecy) giveaways_ = dice::giveaways(rules, check_of(intent.settled, rules));
    of(Kind::difficulty).secrecy = of(Kind::target).secrecy = intent.target_secrecy;
    of(Kind::check).secrecy = giveaways_.roll ? intent.target_secrecy : intent.secrecy;
    of(Kind::amount).secrecy = intent.target_secrecy;
  }

  dice::Result<dice::Roll> draw(const dice::Formula& formula, const dice::Variables& variables,
                                const dice::RollFor& purpose, const FairDice& dice, Turn& turn) {
    Batch& batch = of(stands_apart(purpose.kind) ? purpose.kind : Kind::check);
    const std::size_t position = batch.drawn.size();
    auto roll = dice.draw(formula, variables, batch.secrecy, turn, batch.drawn);
    if (batch.drawn.size() == position) return roll;
    batch.drawn.back().set_reason(purpose.title);
    if (purpose.kind == Kind::difficulty) {
      batch.drawn.back().set_subject(opponent_);
      batch.drawn.back().set_against(roller_);
    }
    drew_dice_ |= !batch.drawn.back().faces().empty();
    if (purpose.kind == Kind::check) check_position_ = position;
    newest_ = &batch;
    return roll;
  }

  bool drew_dice() const { return drew_dice_; }

  void conclude(const dice::Result<dice::Verdict>& verdict, const std::string& against) {
    v1::Rolled& own =
        check_position_ ? of(Kind::check).drawn[*check_position_] : newest_->drawn.back();
    if (check_position_) own.set_against(against);
    if (!verdict) return own.set_error(verdict.error().message);
    v1::CheckResult& result = *own.mutable_check();
    dice::write_log(*verdict, result);
    if (!intent_.target_secrecy || giveaways_.roll) return;
    result.clear_target();
    if (giveaways_.measure) result.clear_measure();
    if (giveaways_.amounts) result.clear_bars();
  }

  void log(const FairDice& dice, TrayTurn& turn) {
    for (const Kind kind : {Kind::difficulty, Kind::target, Kind::check, Kind::amount}) {
      Batch& batch = of(kind);
      const bool is_due = kind == Kind::amount ? stands_apart(kind) : !batch.drawn.empty();
      if (!is_due && kind != Kind::check) continue;
      name_characters(intent_, batch.drawn, turn);
      dice.log(std::move(batch.drawn), batch.secrecy, turn.turn);
    }
  }

  // The roller's own dice would tell the target, so only the band is told.
  bool hides_the_dice() const { return giveaways_.roll; }

 private:
  Batch& of(Kind kind) { return batches_.at(static_cast<std::size_t>(kind)); }

  bool stands_apart(Kind kind) const {
    return kind == Kind::amount ? giveaways_.amounts : intent_.target_secrecy.has_value();
  }

  const Intent& intent_;
  std::string roller_;
  std::string opponent_;
  dice::Giveaways giveaways_;
  std::array<Batch, 4> batches_;
  Batch* newest_ = nullptr;
  std::optional<std::size_t> check_position_;
  bool drew_dice_ = false;
};

// Those that make one sheet into the other. What has gone is set to 0.
std::vector<dice::Entry> entries_between(const dice::Sheet& before, const dice::Sheet& after) {
  std::vector<dice::Entry> changed;
  for (const dice::Entry& entry : before.entries) {
    if (!after.find(entry.part, entry.id)) changed.push_back({entry.part, entry.id, 0});
  }
  for (const dice::Entry& entry : after.entries) {
    if (before.find(entry.part, entry.id) != entry.value) changed.push_back(entry);
  }
  return changed;
}

}  // namespace

void name_characters(const Intent& intent, std::vector<v1::Rolled>& drawn, TrayTurn& turn) {
  if (!intent.secrecy) {
    turn.introduce(intent.character);
    if (intent.settled.opponent() != 0) turn.introduce(intent.settled.opponent());
  }
  if (intent.character == turn.actor().id) return;
  for (v1::Rolled& rolled : drawn) {
    rolled.set_by_proxy(rolled.subject().empty());
    if (rolled.subject().empty())
      rolled.set_subject(turn.tray.characters().at(intent.character).name);
  }
}

Outcome<> roll_check(const Intent& intent, std::uint32_t request, const FairDice& dice,
                     TrayTurn& turn) {
  const CharacterId opponent = intent.settled.opponent();
  const std::string name = opponent == 0 ? "" : turn.tray.characters().at(opponent).name;
  const std::string roller = turn.tray.characters().at(intent.character).name;
  CheckRolls rolls(intent, roller, name);
  const auto verdict =
      dice::roll_check(turn.tray.rules(), intent.sheet, *intent.attempt,
                       [&](const auto&... asked) { return rolls.draw(asked..., dice, turn.turn); });
  if (!verdict && !rolls.drew_dice()) return std::unexpected(verdict.error().refusal());

  const std::uint64_t first_seq = turn.turn.so_far().last_seq();
  // A player's hidden roll does not show an unseen opponent, not even to that player.
  const bool stays_unseen = opponent != 0 && intent.secrecy && !turn.actor().host;
  const std::string against = stays_unseen ? turn.tray.known_name(opponent) : name;
  rolls.conclude(verdict, against);
  rolls.log(dice, turn);
  if (verdict && rolls.hides_the_dice()) {
    turn.remark(fmt::format("{} rolls {}{}{}: {}.", roller, verdict->title,
                            against.empty() ? "" : " against ", against, verdict->band.title),
                intent.secrecy);
  }
  if (verdict && verdict->sheet != intent.sheet) {
    turn.set_entries(intent.character, entries_between(intent.sheet, verdict->sheet));
  }
  if (verdict && request != 0) turn.close_request(request);
  if (intent.secrecy || intent.target_secrecy) {
    turn.turn.skip_to(first_seq + events_of_a_sealed_check);
  }
  if (!verdict) return std::unexpected(verdict.error().refusal());
  return {};
}

}  // namespace gasthaus::room
