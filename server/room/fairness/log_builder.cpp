#include "room/fairness/log_builder.hpp"

#include <algorithm>
#include <utility>

#include "base/bytes.hpp"
#include "proof/hashes.hpp"
#include "room/fairness/secrecy.hpp"

namespace gasthaus::room {

namespace {

std::string oldest_commitment(const std::string& earlier_secrets, const std::string& secret) {
  return to_hex(sha256((earlier_secrets + secret).substr(0, secret.size())));
}

bool needs_second_format(const v1::LogEntry& entry) {
  const auto rolls = proof::rolls_in(entry);
  return entry.sealed().whispered() || (!entry.sealed().salt().empty() && rolls.size() != 1) ||
         std::ranges::any_of(rolls, &v1::Rolled::outcome_hashed);
}

}  // namespace

stored::v1::LogCursor start_of_log(const stored::v1::DiceTables& dice) {
  const stored::v1::DiceLogRow& row = dice.dice_logs();
  stored::v1::LogCursor cursor;
  cursor.set_previous(std::string(proof::no_previous_hash));
  cursor.set_entries(row.shown_index() + 1);
  cursor.set_open_kept_from(oldest_commitment(row.earlier_open_secrets(), row.open_secret()));
  cursor.set_hidden_kept_from(oldest_commitment(row.earlier_hidden_secrets(), row.hidden_secret()));
  return cursor;
}

LogBuilder::LogBuilder(const Viewer& viewer, stored::v1::LogCursor cursor)
    : viewer_(viewer), cursor_(std::move(cursor)) {}

void LogBuilder::add(const stored::v1::Turn& turn) {
  if (turn.number() <= cursor_.turn()) return;
  cursor_.set_turn(turn.number());
  for (const stored::v1::Fact& fact : turn.facts()) {
    if (is_done()) return;
    if (fact.has_dice_secret()) add_secret(fact.dice_secret());
    if (fact.has_hidden_roll()) add_hidden(fact.hidden_roll());
    if (fact.event().has_mark()) add_event(fact.event());
  }
}

void LogBuilder::skip_to(std::uint64_t turn) { cursor_.set_turn(std::max(cursor_.turn(), turn)); }

v1::DiceLog LogBuilder::take() {
  log_.set_format(
      std::string(is_second_format_ ? proof::second_log_format : proof::first_log_format));
  bytes_ = 0;
  return std::exchange(log_, {});
}

// A reveal publishes all secrets of its kind, so those before the oldest that is kept are public.
void LogBuilder::add_secret(const stored::v1::DiceSecret& fresh) {
  std::string& kept_from =
      fresh.hidden() ? *cursor_.mutable_hidden_kept_from() : *cursor_.mutable_open_kept_from();
  if (kept_from == to_hex(sha256(fresh.secret()))) kept_from.clear();
  if (!kept_from.empty()) log_.add_secrets(to_hex(fresh.secret()));
}

void LogBuilder::add_event(const v1::Event& event) {
  const v1::FairnessEvent& fairness = event.fairness();
  v1::LogEntry entry;
  if (event.has_rolled()) {
    entry.set_seat(event.seat());
    *entry.mutable_rolled() = proof::hashed_part(event.rolled());
  } else if (fairness.has_contributed()) {
    entry.set_seat(event.seat());
    entry.set_contributed(fairness.contributed());
  } else if (fairness.has_committed()) {
    *entry.mutable_committed() = fairness.committed();
  } else if (fairness.has_revealed()) {
    *entry.mutable_revealed() = fairness.revealed();
  } else {
    return;  // A seal, which add_hidden() has added.
  }
  add_entry(event.mark(), std::move(entry));
}

void LogBuilder::add_hidden(const stored::v1::HiddenRoll& hidden) {
  const v1::Event& roll = hidden.roll();
  v1::LogEntry entry;
  entry.set_seat(roll.seat());
  v1::Sealed& sealed = *entry.mutable_sealed();
  sealed.set_whispered(is_whisper(roll.audience()));
  sealed.set_salt(to_hex(hidden.salt()));
  if (roll.has_rolled()) *sealed.mutable_rolled() = proof::hashed_part(roll.rolled());
  for (const v1::Rolled& next : hidden.further()) *sealed.add_further() = proof::hashed_part(next);
  sealed.set_seal(proof::seal_of(sealed.salt(), roll.seat(), proof::rolls_in(entry)));
  const bool is_revealed = !sealed.whispered() && !cursor_.hidden_kept_from().empty();
  if (!is_revealed && !may_see(viewer_, roll)) {
    entry.clear_seat();
    sealed.clear_salt();
    sealed.clear_rolled();
    sealed.clear_further();
  }
  add_entry(hidden.mark(), std::move(entry));
}

void LogBuilder::add_entry(const v1::LogMark& mark, v1::LogEntry entry) {
  entry.set_index(mark.index());
  entry.set_previous(cursor_.previous());
  entry.set_hash(mark.hash());
  cursor_.set_index(mark.index() + 1);
  cursor_.set_previous(mark.hash());
  is_second_format_ |= needs_second_format(entry);
  bytes_ += entry.ByteSizeLong();
  *log_.add_entries() = std::move(entry);
}

}  // namespace gasthaus::room
