#include "room/tray/intent.hpp"

#include <algorithm>
#include <utility>

#include "dice/checks/setup.hpp"
#include "dice/typed.hpp"
#include "room/tray/tray_view.hpp"
#include "room/whisper.hpp"

namespace gasthaus::room {
namespace {

Secrecy secrecy_of(const v1::Roll& wish, const Seat& actor) {
  if (!wish.to().empty()) return whisper_audience(wish.to(), actor.id);
  return wish.hidden() ? Secrecy(hosts_and(actor.id)) : std::nullopt;
}

Outcome<> take_terms(std::uint32_t id, const Seat& actor, const TrayState& tray, Intent& intent) {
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
  if (request.hidden() || intent.secrecy) intent.secrecy = hosts_and(actor.id);
  if (request.hidden_difficulty()) {
    intent.settled.set_difficulty(row->second.hidden_difficulty());
    intent.target_secrecy = hosts_and(house_seat);
  }
  return {};
}

Outcome<> take_opponent(bool knows_the_unseen, const TrayState& tray, Intent& intent) {
  const CharacterId id = intent.settled.opponent();
  const auto opponent = knows_the_unseen ? tray.character(id) : tray.seen_character(id);
  if (!opponent) return std::unexpected(opponent.error());
  intent.attempt->opponent = (*opponent)->sheet;
  if ((*opponent)->exposure != v1::EXPOSURE_OPEN && !intent.target_secrecy) {
    intent.target_secrecy = hosts_and(intent.secrecy ? house_seat : id);
  }
  return {};
}

v1::Attempt to_wish(const dice::Attempt& attempt) {
  v1::Attempt wish;
  wish.set_check(attempt.check);
  wish.set_attribute(attempt.attribute);
  wish.set_weapon(attempt.weapon);
  wish.mutable_choices()->insert(attempt.choices.begin(), attempt.choices.end());
  if (attempt.difficulty) wish.set_difficulty(attempt.difficulty->text());
  return wish;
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
                .text = wish.typed().empty() ? wish.formula() : wish.typed(),
                .is_typed = !wish.typed().empty(),
                .settled = wish.attempt(),
                .secrecy = secrecy_of(wish, actor)};
  const bool is_check = wish.has_attempt() || wish.request() != 0;
  if ((is_check && !intent.text.empty()) || (intent.is_typed && !wish.formula().empty())) {
    return refuse("invalid_check", "Roll a formula, a typed line or a check, and only one.");
  }
  if (!is_check) return intent;
  if (wish.request() != 0 && !wish.to().empty()) {
    return refuse("invalid_check", "A check that the host asked for cannot be whispered.");
  }

  if (wish.request() != 0) {
    if (auto terms = take_terms(wish.request(), actor, tray, intent); !terms) {
      return std::unexpected(terms.error());
    }
  }
  auto attempt = to_attempt(intent.settled);
  if (!attempt) return std::unexpected(attempt.error());
  intent.attempt = std::move(*attempt);
  if (intent.settled.opponent() != 0) {
    if (auto taken = take_opponent(actor.host || wish.request() != 0, tray, intent); !taken) {
      return std::unexpected(taken.error());
    }
  }
  if (const Secrecy& insiders = intent.target_secrecy) {
    intent.attempt->secret_target = true;
    intent.has_odds = actor.host || std::ranges::count(insiders->seats(), actor.id) > 0;
  }
  return intent;
}

dice::Result<> read_text(Intent& intent) {
  if (intent.attempt && intent.text.empty()) return {};
  if (!intent.is_typed) {
    const auto formula = dice::Formula::parse(intent.text);
    if (!formula) return std::unexpected(formula.error());
    intent.formulas = {*formula};
    return {};
  }
  const dice::Ruleset& rules = intent.ruleset->rules;
  // Most lines are like "2d6 + 1", which can name nothing on a sheet.
  if (intent.text.find_first_not_of("0123456789d+- ") != std::string::npos) {
    if (auto values = dice::sheet_values(rules, intent.sheet)) intent.values = std::move(*values);
  }
  const dice::Variables none;
  auto typed = dice::read_typed(intent.text, rules, intent.values ? *intent.values : none);
  if (!typed) return std::unexpected(typed.error());
  intent.formulas = std::move(typed->rolls);
  if (typed->attempt) intent.settled = to_wish(intent.attempt.emplace(*typed->attempt));
  return {};
}

dice::Result<dice::Variables> values_of(const Intent& intent) {
  if (intent.values) return *intent.values;
  return dice::sheet_values(intent.ruleset->rules, intent.sheet);
}

const dice::Check& check_of(const v1::Attempt& attempt, const dice::Ruleset& rules) {
  const dice::Check* named = dice::find_id(rules.checks, attempt.check());
  return named == nullptr ? rules.checks.front() : *named;
}

}  // namespace gasthaus::room
