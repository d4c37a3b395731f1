#include <algorithm>
#include <utility>
#include <vector>

#include "dice/typed.hpp"
#include "room/tray/check_roll.hpp"
#include "room/tray/commands.hpp"
#include "room/tray/tray_view.hpp"
#include "room/whisper.hpp"

namespace gasthaus::room {
namespace {

Outcome<> roll_formulas(const Intent& intent, const FairDice& dice, TrayTurn& turn) {
  dice::Result<dice::Variables> variables;
  const auto reads_sheet = [](const dice::Formula& each) { return !each.variables().empty(); };
  if (std::ranges::any_of(intent.formulas, reads_sheet)) {
    variables = values_of(intent);
  }
  if (!variables) return std::unexpected(variables.error().refusal());

  Outcome<> outcome;
  std::vector<v1::Rolled> drawn;
  for (const dice::Formula& formula : intent.formulas) {
    const auto roll = dice.draw(formula, *variables, intent.secrecy, turn.turn, drawn);
    if (!roll) {
      outcome = std::unexpected(roll.error().refusal());
      break;
    }
    drawn.back().set_counts(dice::what_it_counts(formula));
  }
  if (drawn.empty()) return outcome;
  name_characters(intent, drawn, turn);
  dice.log(std::move(drawn), intent.secrecy, turn.turn);
  return outcome;
}

bool is_game_master_watching(const TrayTurn& turn) {
  const auto is_host_here = [](const Seat& seat) { return seat.host && seat.present; };
  return !turn.actor().host && std::ranges::any_of(turn.turn.context().seats, is_host_here);
}

bool needs_game_master(const Intent& intent, const TrayTurn& turn) {
  return is_game_master_watching(turn) && open_choice(turn.tray, intent.settled) != nullptr;
}

}  // namespace

Outcome<> roll(const v1::Roll& wish, const FairDice& dice, TrayTurn& turn) {
  if (auto seated = check_listeners(wish.to(), turn.turn.context().seats); !seated) return seated;
  auto intent = intent_of(wish, turn.actor(), turn.tray);
  if (!intent) return std::unexpected(intent.error());
  if (auto read = read_text(*intent); !read) return std::unexpected(read.error().refusal());
  if (!intent->attempt) return roll_formulas(*intent, dice, turn);
  if (wish.request() == 0 && wish.to().empty() && needs_game_master(*intent, turn)) {
    return ask_game_master(*intent, turn);
  }
  if (wish.request() != 0 && turn.tray.requests().at(wish.request()).request().waiting() &&
      is_game_master_watching(turn)) {
    return refuse("waiting", "The game master has a choice to make first.");
  }
  return roll_check(*intent, wish.request(), dice, turn);
}

}  // namespace gasthaus::room
