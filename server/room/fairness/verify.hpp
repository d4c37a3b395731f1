#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "gasthaus/v1/dice_log.pb.h"

namespace gasthaus::room {

struct LogFault {
  int index = 0;     // The entry's position in the file, or where one is missing.
  std::string kind;  // changed, left_out, added or other_head.
  std::string message;
};

struct Verdict {
  std::optional<LogFault> fault;  // The first. The counts are of what came before it.
  std::size_t verified = 0;       // Rolls that were rolled again from a revealed secret.
  std::size_t uncontributed = 0;  // Of those, the ones that no contribution went into.
  std::size_t unrevealed = 0;     // Rolls whose totals follow from their faces.
  std::size_t sealed = 0;         // Hidden rolls that this export does not open.
  std::size_t after_head = 0;     // Entries that the head does not vouch for.
};

// Makes the checks of docs/fairness.md. `head` is in lower case.
Verdict verify(const v1::DiceLog& log, const std::optional<std::string>& head);

}  // namespace gasthaus::room
