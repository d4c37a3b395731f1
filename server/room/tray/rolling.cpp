#include <algorithm>
#include <utility>
#include <vector>

#include "dice/log.hpp"
#include "room/tray/commands.hpp"
#include "room/tray/tray_view.hpp"

namespace gasthaus::room {
namespace {

FairDice::Secrecy secrecy_of(const Intent& intent) {
  return intent.hidden ? FairDice::Secrecy(hosts_and(intent.character)) : std::nullopt;
}

v1::Rolled blank_roll(const Intent& intent, const TrayTurn& turn) {
  v1::Rolled rolled;
  if (intent.character != turn.actor().id) {
    rolled.set_subject(turn.tray.characters().at(intent.character).name);
  }
  return rolled;
}

Outcome<> roll_formula(const Intent& intent, const FairDice& dice, TrayTurn& turn) {
  const auto formula = dice::Formula::parse(intent.formula);
  if (!formula) return std::unexpected(formula.error().refusal());
  dice::Result<dice::Variables> variables;
  if (!formula->variables().empty())
    variables = dice::sheet_values(turn.tray.rules(), intent.sheet);
  if (!variables) return std::unexpected(variables.error().refusal());

  const FairDice::Secrecy secrecy = secrecy_of(intent);
  v1::Rolled rolled = blank_roll(intent, turn);
  const auto roll = dice.draw(*formula, *variables, secrecy, turn.turn, rolled);
  if (!roll) return std::unexpected(roll.error().refusal());
  dice.log(std::move(rolled), secrecy, turn.turn);
  return {};
}

bool gives_away_difficulty(const dice::Formula& formula, const dice::RollFor& purpose) {
  return purpose.kind == dice::RollFor::Kind::target ||
         purpose.kind == dice::RollFor::Kind::difficulty ||
         std::ranges::any_of(formula.variables(), [](const dice::Mention& variable) {
           return variable.name == "difficulty" || variable.name == "target" ||
                  variable.name == "margin";
         });
}

Outcome<> roll_check(const Intent& intent, const FairDice& dice, TrayTurn& turn) {
  struct Drawn {
    v1::Rolled rolled;
    FairDice::Secrecy secrecy;
    bool is_the_check;
  };
  // Logged only once the whole check has worked out.
  std::vector<Drawn> drawn;
  const auto draw = [&](const dice::Formula& formula, const dice::Variables& variables,
                        const dice::RollFor& purpose) {
    const bool for_hosts = intent.hidden_difficulty && gives_away_difficulty(formula, purpose);
    Drawn& next = drawn.emplace_back(blank_roll(intent, turn),
                                     for_hosts ? hosts_and(house_seat) : secrecy_of(intent),
                                     purpose.kind == dice::RollFor::Kind::check);
    next.rolled.set_reason(purpose.title);
    return dice.draw(formula, variables, next.secrecy, turn.turn, next.rolled);
  };
  const auto verdict = dice::roll_check(turn.tray.rules(), intent.sheet, *intent.attempt, draw);
  if (!verdict) return std::unexpected(verdict.error().refusal());

  for (auto& [rolled, secrecy, is_the_check] : drawn) {
    if (is_the_check) dice::write_log(*verdict, *rolled.mutable_check());
    if (is_the_check && intent.hidden_difficulty) rolled.mutable_check()->clear_target();
    dice.log(std::move(rolled), secrecy, turn.turn);
  }
  if (verdict->sheet != intent.sheet) turn.set_sheet(intent.character, verdict->sheet);
  return {};
}

bool is_game_master_watching(const TrayTurn& turn) {
  const auto is_host_here = [](const Seat& seat) { return seat.host && seat.present; };
  return !turn.actor().host && std::ranges::any_of(turn.turn.moment().seats, is_host_here);
}

bool needs_game_master(const Intent& intent, const TrayTurn& turn) {
  return is_game_master_watching(turn) &&
         open_choice(turn.tray, intent.character, intent.settled) != nullptr;
}

}  // namespace

Outcome<> roll(const v1::Roll& wish, const FairDice& dice, TrayTurn& turn) {
  const auto intent = intent_of(wish, turn.actor(), turn.tray);
  if (!intent) return std::unexpected(intent.error());
  if (!intent->attempt) return roll_formula(*intent, dice, turn);
  if (wish.request() == 0 && needs_game_master(*intent, turn)) {
    return ask_game_master(*intent, turn);
  }
  if (wish.request() != 0 && turn.tray.requests().at(wish.request()).request().waiting() &&
      is_game_master_watching(turn)) {
    return refuse("waiting", "The game master has a choice to make first.");
  }
  auto rolled = roll_check(*intent, dice, turn);
  if (rolled && wish.request() != 0) turn.close_request(wish.request());
  return rolled;
}

}  // namespace gasthaus::room
