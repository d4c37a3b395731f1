#pragma once

#include <future>
#include <optional>
#include <string>

#include "desktop/dice/audit.hpp"
#include "desktop/room/visit.hpp"

namespace gasthaus::desktop {

// Remembers what this visit was shown of the dice, and audits the room's log after each reveal.
class Proof {
 public:
  explicit Proof(Visit& visit) : visit_(visit) {}

  // Once a frame. While is_checking(), it needs frames to learn that the audit has ended.
  void take(const connection::News& news);
  void check() { due_ = true; }

  bool is_checking() const { return due_ || is_under_way(); }
  Verdict verdict_on(std::uint64_t seq) const;

  // Of the last audit, or of why there was none.
  const std::optional<Outcome<Verdicts>>& findings() const { return findings_; }
  bool found_breach() const;

 private:
  bool is_under_way() const { return asked_.has_value() || auditing_.valid(); }
  void witness();
  void ask_for_log();

  Visit& visit_;
  Testimony testimony_;
  bool due_ = false;
  std::optional<Testimony> asked_;  // As it stood when the log was asked for.
  std::future<Outcome<Verdicts>> auditing_;
  std::optional<Outcome<Verdicts>> findings_;
};

// What exactly the verdict means. Empty for an unchecked roll.
std::string_view verdict_words(Verdict verdict);

}  // namespace gasthaus::desktop
