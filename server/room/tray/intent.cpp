#include "room/tray/intent.hpp"

#include <algorithm>
#include <utility>

#include "dice/checks/setup.hpp"

namespace gasthaus::room {
namespace {

Outcome<> take_terms(std::uint32_t id, const TrayState& tray, Intent& intent) {
  const auto row = tray.requests().find(id);
  if (row == tray.requests().end() || row->second.request().seat() != intent.character) {
    return refuse("no_such_request", "That check is not asked of this character any more.");
  }
  const v1::CheckRequest& request = row->second.request();
  // The game master sets the terms, and the player only pays and picks what was left open.
  intent.settled.clear_check();
  intent.settled.clear_difficulty();
  intent.settled.clear_opponent();
  intent.settled.MergeFrom(request.attempt());
  intent.hidden = request.hidden();
  intent.hidden_difficulty = request.hidden_difficulty();
  if (intent.hidden_difficulty) intent.settled.set_difficulty(row->second.hidden_difficulty());
  return {};
}

}  // namespace

Outcome<CharacterId> character_for(CharacterId id, const Seat& actor, const TrayState& tray) {
  if (id == 0) id = actor.id;
  if (id != actor.id && !actor.host) {
    return refuse("hosts_only", "Only the host can use another character's sheet.");
  }
  if (const auto found = tray.character(id); !found) return std::unexpected(found.error());
  return id;
}

Outcome<dice::Attempt> to_attempt(const v1::Attempt& wish) {
  dice::Attempt attempt{.check = wish.check(),
                        .attribute = wish.attribute(),
                        .weapon = wish.weapon(),
                        .choices = {wish.choices().begin(), wish.choices().end()}};
  for (const auto& [id, times] : wish.spends()) {
    attempt.spends[id] = static_cast<int>(std::min<std::uint32_t>(times, dice::max_sheet_number));
  }
  if (wish.difficulty().empty()) return attempt;
  attempt.difficulty = dice::Fraction::parse(trim(wish.difficulty()));
  if (attempt.difficulty) return attempt;
  return refuse("invalid_check", "A difficulty is a number, such as 15, 0.5 or 1/3.");
}

dice::Result<dice::Variables> variables_of(const dice::Attempt& attempt, const dice::Ruleset& rules,
                                           const dice::Sheet& sheet) {
  return dice::caught("", [&] { return dice::set_up(rules, sheet, attempt).variables; });
}

Outcome<Intent> intent_of(const v1::Roll& wish, const Seat& actor, const TrayState& tray) {
  const auto character = character_for(wish.sheet(), actor, tray);
  if (!character) return std::unexpected(character.error());
  Intent intent{.ruleset = tray.ruleset(),
                .character = *character,
                .sheet = tray.characters().at(*character).sheet,
                .formula = wish.formula(),
                .settled = wish.attempt(),
                .hidden = wish.hidden()};
  if (!wish.has_attempt() && wish.request() == 0) return intent;
  if (!wish.formula().empty())
    return refuse("invalid_check", "Roll a formula or a check, not both.");

  if (wish.request() != 0) {
    if (auto terms = take_terms(wish.request(), tray, intent); !terms) {
      return std::unexpected(terms.error());
    }
  }
  auto attempt = to_attempt(intent.settled);
  if (!attempt) return std::unexpected(attempt.error());
  if (intent.settled.opponent() != 0) {
    const auto opponent = tray.character(intent.settled.opponent());
    if (!opponent) return std::unexpected(opponent.error());
    attempt->opponent = (*opponent)->sheet;
  }
  intent.attempt = std::move(*attempt);
  return intent;
}

}  // namespace gasthaus::room
