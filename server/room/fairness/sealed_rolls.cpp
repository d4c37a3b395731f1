#include "room/fairness/sealed_rolls.hpp"

#include <utility>

#include "room/fairness/secrecy.hpp"
#include "room/limits.hpp"

namespace gasthaus::room {

SealedRolls::SealedRolls(stored::v1::SealedTables tables) : tables_(std::move(tables)) {
  for (const auto& row : tables_.sealed_rolls()) bytes_ += row.ByteSizeLong();
}

bool SealedRolls::is_changed_by(const v1::Event& event) {
  return event.fairness().revealed().hidden() ||
         (event.has_rolled() && event.has_audience() && !is_whisper(event.audience()));
}

void SealedRolls::apply(const v1::Event& event) {
  if (!is_changed_by(event)) return;
  auto& rows = *tables_.mutable_sealed_rolls();
  if (!event.has_rolled()) {
    bytes_ = 0;
    return rows.Clear();
  }
  stored::v1::SealedRollRow& row = *rows.Add();
  row.mutable_roll()->set_seat(event.seat());
  *row.mutable_roll()->mutable_rolled() = event.rolled();
  bytes_ += row.ByteSizeLong();
  while (rows.size() > max_unsealed_rolls || (bytes_ > max_unsealed_bytes && rows.size() > 1)) {
    bytes_ -= rows.Get(0).ByteSizeLong();
    rows.DeleteSubrange(0, 1);
  }
}

}  // namespace gasthaus::room
