#include "room/fairness/log_builder.hpp"

#include <algorithm>
#include <utility>

#include "base/bytes.hpp"
#include "proof/hashes.hpp"
#include "room/fairness/secrecy.hpp"

namespace gasthaus::room {

namespace {

void close_seal(v1::LogEntry& entry) {
  entry.clear_seat();
  entry.mutable_sealed()->clear_salt();
  entry.mutable_sealed()->clear_rolled();
  entry.mutable_sealed()->clear_further();
}

bool needs_second_format(const v1::LogEntry& entry) {
  const auto rolls = proof::rolls_in(entry);
  return entry.sealed().whispered() || (!entry.sealed().salt().empty() && rolls.size() != 1) ||
         std::ranges::any_of(rolls, &v1::Rolled::outcome_hashed);
}

}  // namespace

LogBuilder::LogBuilder(const std::string& room, const Viewer& viewer) : viewer_(viewer) {
  log_.set_room(room);
}

void LogBuilder::add(const stored::v1::Turn& turn) {
  const int first_new = log_.entries_size();
  for (const stored::v1::Fact& fact : turn.facts()) {
    if (fact.has_settings()) log_.set_name(fact.settings().name());
    if (fact.has_hidden_roll()) add_hidden(fact.hidden_roll());
    if (fact.has_event()) add_event(fact.event());
  }
  for (int i = first_new; i < log_.entries_size(); ++i) bytes_ += log_.entries(i).ByteSizeLong();
}

v1::DiceLog LogBuilder::finish() {
  for (const int index : to_close_) close_seal(*log_.mutable_entries(index));
  log_.mutable_entries()->DeleteSubrange(announced_, log_.entries_size() - announced_);
  const bool is_second = std::ranges::any_of(log_.entries(), needs_second_format);
  log_.set_format(std::string(is_second ? proof::second_log_format : proof::first_log_format));
  return std::move(log_);
}

v1::LogEntry& LogBuilder::add_entry(const v1::LogMark& mark, SeatId seat) {
  std::string previous(log_.entries().empty() ? proof::no_previous_hash
                                              : log_.entries().rbegin()->hash());
  v1::LogEntry& entry = *log_.add_entries();
  entry.set_index(mark.index());
  entry.set_previous(std::move(previous));
  entry.set_hash(mark.hash());
  entry.set_seat(seat);
  return entry;
}

void LogBuilder::add_event(const v1::Event& event) {
  if (event.has_seat_changed()) {
    const auto index = static_cast<int>(event.seat_changed().id()) - 1;
    *(index < log_.seats_size() ? log_.mutable_seats(index) : log_.add_seats()) =
        event.seat_changed();
  }
  if (!event.has_mark()) return;
  const v1::FairnessEvent& fairness = event.fairness();
  if (event.has_rolled()) {
    *add_entry(event.mark(), event.seat()).mutable_rolled() = proof::hashed_part(event.rolled());
  } else if (fairness.has_contributed()) {
    add_entry(event.mark(), event.seat()).set_contributed(fairness.contributed());
  } else if (fairness.has_committed()) {
    *add_entry(event.mark(), house_seat).mutable_committed() = fairness.committed();
  } else if (fairness.has_revealed()) {
    *add_entry(event.mark(), house_seat).mutable_revealed() = fairness.revealed();
    if (fairness.revealed().hidden()) to_close_.clear();
  }
  announced_ = log_.entries_size();
}

void LogBuilder::add_hidden(const stored::v1::HiddenRoll& hidden) {
  const v1::Event& roll = hidden.roll();
  v1::LogEntry& entry = add_entry(hidden.mark(), roll.seat());
  v1::Sealed& sealed = *entry.mutable_sealed();
  sealed.set_whispered(is_whisper(roll.audience()));
  sealed.set_salt(to_hex(hidden.salt()));
  if (roll.has_rolled()) *sealed.mutable_rolled() = proof::hashed_part(roll.rolled());
  for (const v1::Rolled& next : hidden.further()) *sealed.add_further() = proof::hashed_part(next);
  sealed.set_seal(proof::seal_of(sealed.salt(), roll.seat(), proof::rolls_in(entry)));
  if (may_see(viewer_, roll)) return;
  sealed.whispered() ? close_seal(entry) : to_close_.push_back(log_.entries_size() - 1);
}

}  // namespace gasthaus::room
