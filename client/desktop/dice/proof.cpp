#include "desktop/dice/proof.hpp"

#include <algorithm>
#include <utility>

#include "desktop/room/log_line.hpp"

namespace gasthaus::desktop {
namespace {

bool is_reveal(const v1::Event& event) { return event.fairness().has_revealed(); }

}  // namespace

void Proof::take(const connection::News& news) {
  if (news.new_snapshot) begin_anew();
  for (const connection::Download& download : news.downloads) {
    if (!asked_ || download.path != visit_.route("dice-log")) continue;
    checking_ = std::async(std::launch::async, try_case, download.bytes, std::move(*asked_));
    asked_.reset();
  }
  if (checking_.valid() &&
      checking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    take_findings(checking_.get());
  }
  if (!visit_.is_connected()) return;
  witness();
  if (due_ && !is_under_way()) ask_for_log();
}

void Proof::begin_anew() {
  is_overtaken_ = is_under_way();
  if (!head_.empty()) seen_.hashes.insert(head_);
  const std::string before = std::exchange(epoch_, visit_.view().epoch);
  if (before.empty() || before == epoch_) return;
  // A restore may have undone what was seen, so that is no evidence against the log.
  seen_ = {};
  was_restored_ = due_ = true;
}

void Proof::witness() {
  const v1::FairnessView& fairness = visit_.snapshot().fairness();
  const bool new_open = seen_.commitments.insert(fairness.commitment()).second;
  const bool new_hidden = seen_.commitments.insert(fairness.hidden_commitment()).second;
  if (new_open || new_hidden) due_ |= std::ranges::any_of(visit_.snapshot().log(), is_reveal);
  const std::string& taken = visit_.view().taken_contribution;
  if (std::exchange(contribution_, taken) != taken) seen_.contributions.insert(taken);
  head_ = fairness.head().hash();
}

void Proof::ask_for_log() {
  due_ = false;
  Case& seen = asked_.emplace(Case{seen_});
  seen.testimony.hashes.insert(head_);
  seen.testimony.seat_token = visit_.view().seat_token;
  for (const v1::Event& event : visit_.snapshot().log()) {
    const auto [seat, rolled] = roll_in(event);
    if (rolled == nullptr) continue;
    seen.testimony.rolls.push_back({seat, *rolled});
    seen.lines.push_back(event.SerializeAsString());
  }
  visit_.ask("dice-log");
}

Outcome<Proof::Findings> Proof::try_case(const Outcome<std::string>& json, const Case& seen) {
  v1::DiceLog log;
  if (const auto read = connection::read_json(json, log); !read)
    return std::unexpected(read.error());
  const auto held = proof::hold_against(log, seen.testimony);
  if (!held) return refuse("breach", held.error());
  Findings findings;
  for (std::size_t i = 0; i < seen.lines.size(); ++i) {
    if (held->standings[i] != proof::Standing::unproved)
      findings.proved[seen.lines[i]] = held->standings[i];
  }
  return findings;
}

void Proof::take_findings(Outcome<Findings> findings) {
  // The log may be that of a room that was restored since it was asked for.
  if (std::exchange(is_overtaken_, false) || !visit_.is_connected()) {
    due_ = true;
    return;
  }
  findings_ = std::move(findings);
}

proof::Standing Proof::standing_of(const v1::Event& line) const {
  if (!findings_ || !findings_->has_value()) return proof::Standing::unproved;
  const auto& proved = findings_->value().proved;
  const auto found = proved.find(line.SerializeAsString());
  return found == proved.end() ? proof::Standing::unproved : found->second;
}

bool Proof::found_breach() const {
  return findings_ && !findings_->has_value() && findings_->error().code == "breach";
}

std::string_view standing_words(proof::Standing standing) {
  switch (standing) {
    case proof::Standing::proved:
      return "Proved: the dice and the total were recomputed from a secret whose commitment you "
             "saw, and the outcome is the logged one.";
    case proof::Standing::proved_by_log:
      return "The dice and the total were recomputed, and the outcome is the logged one. You came "
             "after the reveal, so only the log vouches for its commitment.";
    case proof::Standing::unproved:
      break;
  }
  return "";
}

}  // namespace gasthaus::desktop
