#include "room/fairness/log_builder.hpp"

#include <utility>

#include "base/bytes.hpp"
#include "room/fairness/hashes.hpp"

namespace gasthaus::room {

v1::Rolled hashed_part(v1::Rolled rolled) {
  rolled.clear_groups();
  if (!rolled.has_check()) return rolled;
  v1::CheckResult check;
  check.set_check(rolled.check().check());
  check.set_band(rolled.check().band());
  *rolled.mutable_check() = std::move(check);
  return rolled;
}

LogBuilder::LogBuilder(const std::string& room, const Viewer& viewer) : viewer_(viewer) {
  log_.set_format(std::string(dice_log_format));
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
  for (const int index : to_close_) {
    v1::LogEntry& entry = *log_.mutable_entries(index);
    entry.clear_seat();
    entry.mutable_sealed()->clear_salt();
    entry.mutable_sealed()->clear_rolled();
  }
  log_.mutable_entries()->DeleteSubrange(announced_, log_.entries_size() - announced_);
  return std::move(log_);
}

v1::LogEntry& LogBuilder::add_entry(const v1::LogMark& mark, SeatId seat) {
  std::string previous(log_.entries().empty() ? no_previous_hash : log_.entries().rbegin()->hash());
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
    *add_entry(event.mark(), event.seat()).mutable_rolled() = hashed_part(event.rolled());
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
  if (!may_see(viewer_, roll)) to_close_.push_back(log_.entries_size());
  v1::Sealed& sealed = *add_entry(hidden.mark(), roll.seat()).mutable_sealed();
  sealed.set_salt(to_hex(hidden.salt()));
  sealed.set_seal(seal_of(sealed.salt(), roll.seat(), roll.rolled()));
  *sealed.mutable_rolled() = hashed_part(roll.rolled());
}

}  // namespace gasthaus::room
