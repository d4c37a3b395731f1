#pragma once

#include "gasthaus/stored/v1/history.pb.h"
#include "gasthaus/stored/v1/tables.pb.h"
#include "gasthaus/v1/dice_log.pb.h"
#include "room/viewer.hpp"

namespace gasthaus::room {

// For the log as it is now, up to the last entry that clients know of.
stored::v1::LogCursor start_of_log(const stored::v1::DiceTables& dice);

// Picks the dice log, as one viewer may see it, out of a room's history. The cursor says which
// secrets are revealed, so it can stop after any turn and need not read ahead.
class LogBuilder {
 public:
  LogBuilder(const Viewer& viewer, stored::v1::LogCursor cursor);

  // The turns in order. Those up to the cursor's are skipped.
  void add(const stored::v1::Turn& turn);
  // The turns up to this one that were not added have no entries.
  void skip_to(std::uint64_t turn);

  const stored::v1::LogCursor& cursor() const { return cursor_; }
  bool is_done() const { return cursor_.index() >= cursor_.entries(); }

  // The entries and secrets since the last call, and the format that describes all so far.
  v1::DiceLog take();
  // Of what take() would give, encoded.
  std::size_t bytes() const { return bytes_; }

 private:
  void add_secret(const stored::v1::DiceSecret& fresh);
  void add_event(const v1::Event& event);
  void add_hidden(const stored::v1::HiddenRoll& hidden);
  void add_entry(const v1::LogMark& mark, v1::LogEntry entry);

  Viewer viewer_;
  stored::v1::LogCursor cursor_;
  v1::DiceLog log_;
  std::size_t bytes_ = 0;
  bool is_second_format_ = false;
};

}  // namespace gasthaus::room
