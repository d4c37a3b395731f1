#pragma once

#include <string>

#include "gasthaus/v1/roll.pb.h"

namespace gasthaus::desktop {

inline bool counts(const v1::Die& die) { return !die.dropped() && !die.rerolled(); }

// What is written on it: "5", or "+" on a Fate die.
std::string face_words(const v1::DiceGroup& group, const v1::Die& die);

std::string total_words(const v1::Rolled& roll);

// The check or the reason. Empty for a bare formula.
std::string purpose_words(const v1::Rolled& roll);

// "Success, with Hope. Stress 1 → 3". Empty unless it was a check.
std::string outcome_words(const v1::Rolled& roll);

// "4d6kh3+2 [6 ~1 3 5] = 16", where ~ marks a die that does not count.
std::string roll_in_words(const v1::Rolled& roll);

}  // namespace gasthaus::desktop
