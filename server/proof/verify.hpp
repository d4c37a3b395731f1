#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "gasthaus/v1/dice_log.pb.h"

namespace gasthaus::proof {

struct LogFault {
  int index = 0;     // The entry's position in the file, or where one is missing.
  std::string kind;  // changed, left_out, added or other_head.
  std::string message;
};

// A roll's turn and number, which tell it from all others of its room.
using Place = std::pair<std::uint64_t, std::uint32_t>;
inline Place place_of(const v1::Rolled& roll) { return {roll.turn(), roll.number()}; }

struct Verdict {
  std::optional<LogFault> fault;  // The first. The counts are of what came before it.
  // Rolls that were rolled again from a revealed secret, each with the index of its commitment.
  std::map<Place, int> verified;
  std::size_t uncontributed = 0;  // Of those, the ones that no contribution went into.
  std::size_t unrevealed = 0;     // Rolls whose totals follow from their faces.
  std::size_t sealed = 0;         // Seals that this export does not open.
  std::size_t after_head = 0;     // Entries that the head does not vouch for.
};

// Makes the checks of docs/fairness.md. `head` is in lower case.
Verdict verify(const v1::DiceLog& log, const std::optional<std::string>& head);

}  // namespace gasthaus::proof
