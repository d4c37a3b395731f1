#include "proof/testimony.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/bytes.hpp"
#include "dice/log.hpp"
#include "proof/hashes.hpp"
#include "proof/roll_again.hpp"

namespace gasthaus::proof {
namespace {

// What a log holds of the things that a client can have seen.
struct Holdings {
  Holdings(const v1::DiceLog& log, const Testimony& testimony) {
    for (const ShownRoll& shown : testimony.rolls) rolls[place_of(shown.rolled)];
    for (const v1::LogEntry& entry : log.entries()) {
      texts.insert({entry.hash(), entry.committed().commitment(), entry.contributed()});
      for (const v1::Rolled* roll : rolls_in(entry)) {
        const auto wanted = rolls.find(place_of(*roll));
        if (wanted == rolls.end()) continue;
        wanted->second = entry_body(entry.seat(), *roll);
        if (entry.sealed().whispered() &&
            entry.sealed().salt() != whisper_salt(roll->turn(), sha256(testimony.seat_token))) {
          of_unknown_salt.insert(wanted->first);
        }
      }
    }
  }

  bool has_all(const std::set<std::string>& seen) const {
    return std::ranges::all_of(seen, [&](const std::string& text) { return texts.contains(text); });
  }

  std::set<std::string_view> texts;
  std::map<Place, std::string> rolls;
  std::set<Place> of_unknown_salt;
};

bool shows_its_own_dice(const v1::Rolled& shown) {
  const auto again = roll_again(shown, std::nullopt);
  if (!again) return false;
  v1::Rolled due;
  if (*again) dice::write_log(**again, due);
  const auto bytes = [](const v1::DiceGroup& group) { return group.SerializeAsString(); };
  return std::ranges::equal(shown.groups(), due.groups(), {}, bytes, bytes);
}

bool is_outcome_covered(const v1::Rolled& shown) {
  return shown.outcome_hashed() ||
         (!shown.has_check() && shown.against().empty() && shown.error().empty());
}

}  // namespace

std::expected<Findings, std::string> hold_against(const v1::DiceLog& log,
                                                  const Testimony& testimony) {
  Findings findings{verify(log, std::nullopt)};
  if (findings.verdict.fault) return std::unexpected(findings.verdict.fault->message);
  const Holdings held(log, testimony);
  if (!held.has_all(testimony.commitments)) {
    return std::unexpected("A commitment that you were shown is not in the log.");
  }
  if (!held.has_all(testimony.contributions)) {
    return std::unexpected("Your contribution is not in the log.");
  }
  for (const auto& [seat, shown] : testimony.rolls) {
    if (held.rolls.at(place_of(shown)) != entry_body(seat, shown) || !shows_its_own_dice(shown)) {
      return std::unexpected(fmt::format(
          "The roll of {:?} that you were shown was changed or left out.", shown.formula()));
    }
    Standing& standing = findings.standings.emplace_back(Standing::unproved);
    const auto verified = findings.verdict.verified.find(place_of(shown));
    if (verified == findings.verdict.verified.end() || !is_outcome_covered(shown) ||
        held.of_unknown_salt.contains(verified->first))
      continue;
    const std::string& commitment = log.entries(verified->second).committed().commitment();
    standing =
        testimony.commitments.contains(commitment) ? Standing::proved : Standing::proved_by_log;
  }
  if (!held.has_all(testimony.hashes)) {
    return std::unexpected(
        "This is not the log that you were shown: it lacks a hash that you saw.");
  }
  return findings;
}

}  // namespace gasthaus::proof
