#include "proof/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

#include "base/bytes.hpp"
#include "dice/faces.hpp"
#include "proof/hashes.hpp"
#include "proof/roll_again.hpp"

namespace gasthaus::proof {
namespace {

using Complaint = std::optional<std::string>;

std::string body_of(const v1::LogEntry& entry) {
  if (entry.has_rolled()) return entry_body(entry.seat(), entry.rolled());
  v1::FairnessEvent event;
  if (entry.has_committed()) *event.mutable_committed() = entry.committed();
  if (entry.has_contributed()) event.set_contributed(entry.contributed());
  if (entry.has_revealed()) *event.mutable_revealed() = entry.revealed();
  if (entry.has_sealed()) event.set_sealed(entry.sealed().seal());
  event.set_whispered(entry.sealed().whispered());
  return entry_body(entry.seat(), event);
}

const v1::Rolled& roll_in(const v1::LogEntry& entry) {
  return entry.has_sealed() ? entry.sealed().rolled() : entry.rolled();
}

bool has_right_hash(const v1::LogEntry& entry) {
  return entry.hash() == entry_hash(entry.previous(), entry.index(), body_of(entry));
}

// "Entry 7, the roll "4d6" of turn 12,". Quoted with escapes, since it goes to a terminal.
std::string name_of(const v1::LogEntry& entry) {
  const v1::Rolled& roll = roll_in(entry);
  if (!roll.has_turn()) return fmt::format("Entry {}", entry.index());
  return fmt::format("Entry {}, the roll {:?} of turn {},", entry.index(), roll.formula(),
                     roll.turn());
}

LogFault fault_at(const v1::DiceLog& log, int at, const std::string& kind, std::string_view why) {
  return {at, kind, fmt::format("{} was {}: {}.", name_of(log.entries(at)), kind, why)};
}

// Whether the entry at this position is where the chain of hashes says.
std::optional<LogFault> check_chain(const v1::DiceLog& log, int at) {
  const v1::LogEntry& entry = log.entries(at);
  const auto position = static_cast<std::uint64_t>(at);
  const auto follows = [&](int later) { return later < log.entries_size(); };
  const std::string_view previous = at == 0 ? no_previous_hash : log.entries(at - 1).hash();
  const bool whole = has_right_hash(entry);

  const bool is_passed_over = follows(at + 1) && log.entries(at + 1).index() == position &&
                              log.entries(at + 1).previous() == previous &&
                              (!whole || entry.index() != position ||
                               (follows(at + 2) && log.entries(at + 2).previous() != entry.hash()));
  if (is_passed_over || (whole && entry.index() < position)) {
    return fault_at(log, at, "added", "the chain of hashes goes on without it");
  }
  if ((whole && entry.index() > position) || (!whole && entry.previous() != previous)) {
    return LogFault{
        at, "left_out",
        fmt::format("Entry {} was left out: the entry in its place follows another.", at)};
  }
  if (!whole) return fault_at(log, at, "changed", "it does not match its hash");
  if (entry.previous() == previous) return std::nullopt;
  return fault_at(log, std::max(at - 1, 0), "changed", "the chain of hashes breaks there");
}

// Follows the secrets and rolls of a log whose chain holds.
class Audit {
 public:
  Audit(const v1::DiceLog& log, Verdict& verdict) : verdict_(verdict) {
    for (const v1::LogEntry& entry : log.entries()) {
      const auto secret = from_hex(entry.revealed().secret());
      if (secret && secret->size() == 32) revealed_[to_hex(sha256(*secret))] = *secret;
    }
  }

  Complaint take(const v1::LogEntry& entry) {
    if (entry.has_committed()) return take_commitment(entry);
    if (entry.has_contributed()) return take_contribution(entry.contributed());
    if (entry.has_revealed()) return take_reveal(entry.revealed());
    if (entry.has_sealed()) return take_seal(entry);
    if (entry.has_rolled()) return take_roll(entry.rolled(), secret(false));
    return "it is of no known kind";
  }

 private:
  struct Secret {
    std::string commitment;  // Empty between a reveal and the next commitment.
    int committed_at = 0;
    std::string contributions;
    std::deque<std::string> earlier;  // Commitments that a restore replaced, not yet revealed.
  };

  Secret& secret(bool hidden) { return secrets_[hidden ? 1 : 0]; }

  Complaint take_commitment(const v1::LogEntry& entry) {
    const v1::Committed& committed = entry.committed();
    Secret& current = secret(committed.hidden());
    if (!commitments_.insert(committed.commitment()).second) return "its secret was used before";
    if (!current.commitment.empty()) current.earlier.push_back(current.commitment);
    current.commitment = committed.commitment();
    current.committed_at = static_cast<int>(entry.index());
    current.contributions.clear();
    return std::nullopt;
  }

  Complaint take_contribution(const std::string& digits) {
    const auto bytes = from_hex(digits);
    if (!bytes || bytes->size() != 16) return "a contribution has 16 bytes";
    for (Secret& each : secrets_) each.contributions += *bytes;
    return std::nullopt;
  }

  Complaint take_reveal(const v1::Revealed& reveal) {
    Secret& current = secret(reveal.hidden());
    std::string& oldest = current.earlier.empty() ? current.commitment : current.earlier.front();
    const auto known = revealed_.find(std::exchange(oldest, ""));
    if (!current.earlier.empty()) current.earlier.pop_front();
    if (known != revealed_.end() && to_hex(known->second) == reveal.secret()) return std::nullopt;
    return "this is not the secret that the room committed to";
  }

  Complaint take_seal(const v1::LogEntry& entry) {
    const v1::Sealed& sealed = entry.sealed();
    const auto rolls = rolls_in(entry);
    if (secret(true).commitment.empty()) return "no secret had been committed to";
    if (sealed.salt().empty() && rolls.empty()) {
      if (!sealed.whispered() && revealed_.contains(secret(true).commitment)) {
        return "its secret is revealed, but it is not";
      }
      ++verdict_.sealed;
      ++unopened_since_roll_;
      return std::nullopt;
    }
    if (seal_of(sealed.salt(), entry.seat(), rolls) != sealed.seal()) {
      return "it does not match its seal";
    }
    const auto salt = sealed.whispered() ? from_hex(sealed.salt()) : std::string();
    if (!salt) return "its salt is not in hex digits";
    for (const v1::Rolled* roll : rolls) {
      if (auto complaint = take_roll(*roll, secret(true), *salt)) return complaint;
    }
    return std::nullopt;
  }

  Complaint take_roll(const v1::Rolled& roll, const Secret& source, const std::string& salt = "") {
    if (source.commitment.empty()) return "no secret had been committed to";
    if (hashed_part(roll).ByteSizeLong() != roll.ByteSizeLong()) {
      return "it says more than its hash covers";
    }
    if (roll.turn() > turn_) next_number_ = 0;
    if (roll.turn() < turn_ || roll.number() < next_number_ ||
        roll.number() > next_number_ + unopened_since_roll_) {
      return "its turn and number do not follow those of the roll before";
    }
    turn_ = roll.turn();
    next_number_ = std::uint64_t{roll.number()} + 1;
    unopened_since_roll_ = 0;

    const auto known = revealed_.find(source.commitment);
    std::optional<dice::Stream> stream;
    if (known != revealed_.end()) {
      stream.emplace(sha256(known->second + source.contributions + salt), turn_, roll.number());
    }
    if (const auto again = roll_again(roll, stream); !again) return again.error();
    if (!stream) {
      ++verdict_.unrevealed;
      return std::nullopt;
    }
    verdict_.verified[place_of(roll)] = source.committed_at;
    if (source.contributions.empty()) ++verdict_.uncontributed;
    return std::nullopt;
  }

  Verdict& verdict_;
  std::map<std::string, std::string> revealed_;  // Secrets, by commitment.
  std::set<std::string> commitments_;
  std::array<Secret, 2> secrets_;
  std::uint64_t turn_ = 0;
  std::uint64_t next_number_ = 0;
  std::uint64_t unopened_since_roll_ = 0;
};

std::optional<LogFault> first_fault(const v1::DiceLog& log, Verdict& verdict) {
  if (log.entries().empty())
    return LogFault{0, "left_out", "Entry 0 was left out: there are none."};
  Audit audit(log, verdict);
  std::set<Place> streams;
  for (int at = 0; at < log.entries_size(); ++at) {
    if (auto fault = check_chain(log, at)) return fault;
    for (const v1::Rolled* roll : rolls_in(log.entries(at))) {
      if (roll->has_turn() && !streams.insert(place_of(*roll)).second) {
        return fault_at(log, at, "added", "an earlier roll has its turn and number");
      }
    }
    if (const auto why = audit.take(log.entries(at))) return fault_at(log, at, "changed", *why);
  }
  return std::nullopt;
}

}  // namespace

Verdict verify(const v1::DiceLog& log, const std::optional<std::string>& head) {
  Verdict verdict;
  verdict.fault = first_fault(log, verdict);
  if (verdict.fault || !head) return verdict;
  const auto found = std::ranges::find(log.entries(), *head, &v1::LogEntry::hash);
  if (found == log.entries().end()) {
    verdict.fault = {log.entries_size(), "other_head",
                     "No entry has that hash: this log was cut short or rewritten, or is another "
                     "room's."};
  } else {
    verdict.after_head = static_cast<std::size_t>(log.entries().end() - found - 1);
  }
  return verdict;
}

}  // namespace gasthaus::proof
