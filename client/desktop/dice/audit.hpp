#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "gasthaus/v1/dice_log.pb.h"
#include "gasthaus/v1/event.pb.h"

// Holds a room's dice log to what this client was shown. It knows nothing of formulas, so it
// recomputes faces and no totals. The bytes that are hashed are those of docs/fairness.md.
namespace gasthaus::desktop {

// All of it is older than the log that it is held against.
struct Testimony {
  std::set<std::string> commitments;    // Seen while their secrets were still kept.
  std::set<std::string> contributions;  // This client's own, which the room said it took.
  v1::LogMark head;
  std::vector<v1::Event> rolls;
};

enum class Verdict {
  unchecked,
  follows_from_log,  // The faces follow from a commitment that only the log vouches for.
  verified,          // They follow from one that this client saw.
};

// By the roll's seq. A roll whose secret is still kept has none.
using Verdicts = std::map<std::uint64_t, Verdict>;

// Refuses with the first thing that is wrong.
Outcome<Verdicts> audit(const v1::DiceLog& log, const Testimony& testimony);

}  // namespace gasthaus::desktop
