#include "desktop/dice/audit.hpp"

#include <fmt/format.h>
#include <sodium/crypto_stream_chacha20.h>

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <optional>
#include <span>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace gasthaus::desktop {
namespace {

using HashedFields = std::vector<std::string>;

std::string hash_of(HashedFields fields, const HashedFields& more) {
  fields.insert(fields.end(), more.begin(), more.end());
  std::string bytes;
  for (const std::string& field : fields) bytes += fmt::format("{}:{},", field.size(), field);
  return to_hex(sha256(bytes));
}

HashedFields fields_of(std::uint32_t seat, const v1::Rolled& roll) {
  std::vector<std::string> variables;
  for (const auto& read : roll.variables()) variables.push_back(read.name() + "=" + read.value());
  return {std::to_string(roll.turn()),
          std::to_string(roll.number()),
          std::to_string(seat),
          roll.subject(),
          roll.reason(),
          roll.formula(),
          fmt::to_string(fmt::join(variables, ",")),
          fmt::to_string(fmt::join(roll.faces(), ",")),
          fmt::format("{:.0f}", roll.total()),
          roll.check().check(),
          roll.check().band()};
}

std::string hash_of(const v1::LogEntry& entry) {
  const auto hash = [&](const char* kind, const HashedFields& fields) {
    return hash_of({entry.previous(), std::to_string(entry.index()), kind}, fields);
  };
  const auto which = [](const auto& about) { return about.hidden() ? "hidden" : "open"; };
  if (entry.has_committed()) {
    return hash("committed", {which(entry.committed()), entry.committed().commitment()});
  }
  if (entry.has_revealed()) {
    return hash("revealed", {which(entry.revealed()), entry.revealed().secret()});
  }
  if (entry.has_contributed()) {
    return hash("contributed", {std::to_string(entry.seat()), entry.contributed()});
  }
  if (entry.has_rolled()) return hash("rolled", fields_of(entry.seat(), entry.rolled()));
  return hash("sealed", {entry.sealed().seal()});
}

// The faces that a roll's stream gives to dice of these sides.
std::vector<std::uint32_t> faces_due(const std::string& seed, const v1::Rolled& roll,
                                     std::span<const std::uint32_t> sides) {
  std::array<unsigned char, crypto_stream_chacha20_ietf_NONCEBYTES> nonce{};
  for (std::size_t i = 0; i < nonce.size(); ++i) {
    nonce[i] = i < 8 ? roll.turn() >> (8 * i) : roll.number() >> (8 * (i - 8));
  }
  // Fewer than one word in 4,000 is skipped, so these are plenty.
  std::vector<unsigned char> stream(4 * (2 * sides.size() + 64));
  crypto_stream_chacha20_ietf(stream.data(), stream.size(), nonce.data(),
                              reinterpret_cast<const unsigned char*>(seed.data()));
  std::vector<std::uint32_t> faces;
  for (std::size_t at = 0; at < stream.size() && faces.size() < sides.size(); at += 4) {
    constexpr std::uint64_t words = std::uint64_t{1} << 32;
    std::uint64_t word = 0;
    for (int byte = 3; byte >= 0; --byte) word = word << 8 | stream[at + byte];
    const std::uint32_t die = std::max(1U, sides[faces.size()]);
    if (word < words - words % die) faces.push_back(word % die + 1);
  }
  return faces;
}

// What a die shows is its value, which only min, max and tens dice set apart from its faces.
bool shows_its_faces(const v1::Rolled& roll, const v1::DiceGroup& group) {
  const std::string formula = fold(roll.formula());
  if (group.kind() == v1::DIE_KIND_TENS || formula.contains("min") || formula.contains("max")) {
    return true;
  }
  return std::ranges::all_of(group.dice(), [&](const v1::Die& die) {
    const std::int64_t less = group.kind() == v1::DIE_KIND_FATE ? 2 * die.faces_size() : 0;
    return die.value() == std::accumulate(die.faces().begin(), die.faces().end(), -less);
  });
}

// Each group draws all its faces before the next, though it lists them die by die.
bool faces_follow(const std::string& seed, const v1::Rolled& roll) {
  std::vector<std::uint32_t> sides;
  for (const v1::DiceGroup& group : roll.groups()) {
    if (!shows_its_faces(roll, group)) return false;
    std::multiset<std::uint32_t> shown;
    for (const v1::Die& die : group.dice()) shown.insert(die.faces().begin(), die.faces().end());
    if (std::cmp_greater(sides.size() + shown.size(), roll.faces_size())) return false;
    const auto* first = roll.faces().data() + sides.size();
    if (shown != std::multiset<std::uint32_t>(first, first + shown.size())) return false;
    const std::uint32_t plain_or_fate = group.kind() == v1::DIE_KIND_FATE ? 3 : group.sides();
    sides.insert(sides.end(), shown.size(), group.kind() == v1::DIE_KIND_TENS ? 10 : plain_or_fate);
  }
  return std::ranges::equal(faces_due(seed, roll, sides), roll.faces());
}

// In 4d6kh(1d3) the inner die is drawn amid the outer ones, in an order that only the formula
// tells.
bool has_dice_within_dice(const v1::Rolled& roll) {
  const auto& groups = roll.groups();
  return std::ranges::adjacent_find(groups, [](const auto& inner, const auto& outer) {
           return outer.notation().contains('(') && outer.notation().contains(inner.notation());
         }) != groups.end();
}

// Which stream a roll drew on.
using StreamPlace = std::pair<std::uint64_t, std::uint32_t>;
StreamPlace place_of(const v1::Rolled& roll) { return {roll.turn(), roll.number()}; }

class Auditor {
 public:
  explicit Auditor(const Testimony& testimony)
      : testimony_(testimony),
        missing_commitments_(testimony.commitments),
        missing_contributions_(testimony.contributions) {
    for (const v1::Event& roll : testimony.rolls) {
      (roll.has_mark() ? unmet_rolls_ : hidden_rolls_).emplace(place_of(roll.rolled()), &roll);
    }
  }

  Outcome<Verdicts> read(const v1::DiceLog& log) {
    std::string previous(64, '0');
    for (int index = 0; index < log.entries_size(); ++index) {
      const v1::LogEntry& entry = log.entries(index);
      const bool chained = std::cmp_equal(entry.index(), index) && entry.previous() == previous &&
                           entry.hash() == hash_of(entry);
      const std::string fault = chained ? take(entry) : "does not fit the chain of hashes";
      if (!fault.empty()) return breach(fmt::format("Entry {} of the dice log {}.", index, fault));
      previous = entry.hash();
    }
    const v1::LogMark& head = testimony_.head;
    if (std::cmp_greater_equal(head.index(), log.entries_size()) || !unmet_rolls_.empty() ||
        log.entries(static_cast<int>(head.index())).hash() != head.hash()) {
      return breach("The dice log is not the one that you were shown.");
    }
    if (!missing_commitments_.empty())
      return breach("The dice log lacks a commitment that you saw.");
    if (!missing_contributions_.empty()) return breach("The dice log lacks your contribution.");
    return verdicts_;
  }

 private:
  // From a commitment to its reveal.
  struct Term {
    struct Roll {
      const v1::Event* event;
      std::size_t contributed_bytes;
    };

    std::string commitment;
    std::string contributions;
    std::vector<Roll> rolls;
  };

  static std::unexpected<Refusal> breach(std::string words) {
    return refuse("breach", std::move(words));
  }

  // Oldest first. There are several after a restore, which commits anew and reveals nothing.
  std::deque<Term>& terms_of(bool hidden) { return hidden ? hidden_ : open_; }

  // These three return what is wrong with the entry, if anything.
  std::string take(const v1::LogEntry& entry) {
    if (entry.has_revealed()) return reveal(entry.revealed());
    if (entry.has_committed()) {
      const std::string& commitment = entry.committed().commitment();
      if (!commitments_.insert(commitment).second) return "repeats a commitment";
      terms_of(entry.committed().hidden()).push_back({commitment});
      missing_commitments_.erase(commitment);
    } else if (entry.has_contributed()) {
      const std::string bytes = from_hex(entry.contributed()).value_or("");
      if (bytes.size() != 16) return "is no contribution of 16 bytes";
      if (!open_.empty()) open_.back().contributions += bytes;
      if (!hidden_.empty()) hidden_.back().contributions += bytes;
      missing_contributions_.erase(entry.contributed());
    } else {
      return take_roll(entry);
    }
    return "";
  }

  std::string take_roll(const v1::LogEntry& entry) {
    if (terms_of(entry.has_sealed()).empty()) return "is a roll without a commitment";
    Term& term = terms_of(entry.has_sealed()).back();
    if (entry.has_rolled()) {
      const StreamPlace place = place_of(entry.rolled());
      if (last_place_ && place <= *last_place_) return "draws on a stream out of turn";
      last_place_ = place;
    }
    if (entry.has_sealed() && !entry.sealed().has_rolled()) return "";
    auto& rolls = entry.has_sealed() ? hidden_rolls_ : unmet_rolls_;
    const auto found =
        rolls.find(place_of(entry.has_sealed() ? entry.sealed().rolled() : entry.rolled()));
    if (found == rolls.end()) return "";
    const auto shown = rolls.extract(found);
    const v1::Event& event = *shown.mapped();
    const HashedFields fields = fields_of(event.seat(), event.rolled());
    const bool same = entry.has_sealed()
                          ? hash_of({entry.sealed().salt()}, fields) == entry.sealed().seal()
                          : fields == fields_of(entry.seat(), entry.rolled());
    if (!same) return "is not the roll that you were shown";
    term.rolls.push_back({&event, term.contributions.size()});
    return "";
  }

  std::string reveal(const v1::Revealed& revealed) {
    std::deque<Term>& terms = terms_of(revealed.hidden());
    if (terms.empty()) return "is a reveal without a commitment";
    const Term term = std::move(terms.front());
    terms.pop_front();
    const std::string secret = from_hex(revealed.secret()).value_or("");
    if (secret.size() != 32 || to_hex(sha256(secret)) != term.commitment) {
      return "is not the secret that was committed to";
    }
    const bool witnessed = testimony_.commitments.contains(term.commitment);
    for (const auto& [event, contributed_bytes] : term.rolls) {
      const v1::Rolled& roll = event->rolled();
      if (faces_follow(sha256(secret + term.contributions.substr(0, contributed_bytes)), roll)) {
        verdicts_[event->seq()] = witnessed ? Verdict::verified : Verdict::follows_from_log;
      } else if (!has_dice_within_dice(roll)) {
        return fmt::format("reveals a secret that gives other faces for turn {}, roll {}",
                           roll.turn(), roll.number());
      }
    }
    return "";
  }

  const Testimony& testimony_;
  std::set<std::string> missing_commitments_;
  std::set<std::string> missing_contributions_;
  std::multimap<StreamPlace, const v1::Event*> unmet_rolls_;
  std::multimap<StreamPlace, const v1::Event*> hidden_rolls_;  // Whose seals may stay shut.
  std::set<std::string> commitments_;
  std::deque<Term> open_;
  std::deque<Term> hidden_;
  std::optional<StreamPlace> last_place_;
  Verdicts verdicts_;
};

}  // namespace

Outcome<Verdicts> audit(const v1::DiceLog& log, const Testimony& testimony) {
  return Auditor(testimony).read(log);
}

}  // namespace gasthaus::desktop
