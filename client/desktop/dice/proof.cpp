#include "desktop/dice/proof.hpp"

#include <algorithm>
#include <utility>

namespace gasthaus::desktop {
namespace {

bool is_reveal(const v1::Event& event) { return event.fairness().has_revealed(); }

Outcome<Verdicts> audit_export(const Outcome<std::string>& json, const Testimony& testimony) {
  v1::DiceLog log;
  if (const auto read = connection::read_json(json, log); !read)
    return std::unexpected(read.error());
  return audit(log, testimony);
}

}  // namespace

void Proof::take(const connection::News& news) {
  for (const connection::Download& download : news.downloads) {
    if (!asked_ || download.path != visit_.route("dice-log")) continue;
    auditing_ = std::async(std::launch::async, audit_export, download.bytes, std::move(*asked_));
    asked_.reset();
  }
  if (auditing_.valid() &&
      auditing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    findings_ = auditing_.get();
  }
  if (!visit_.is_connected()) return;
  witness();
  if (due_ && !is_under_way()) ask_for_log();
}

void Proof::witness() {
  const v1::FairnessView& fairness = visit_.snapshot().fairness();
  const bool new_open = testimony_.commitments.insert(fairness.commitment()).second;
  const bool new_hidden = testimony_.commitments.insert(fairness.hidden_commitment()).second;
  if (new_open || new_hidden) due_ |= std::ranges::any_of(visit_.snapshot().log(), is_reveal);
  if (!visit_.view().taken_contribution.empty()) {
    testimony_.contributions.insert(visit_.view().taken_contribution);
  }
  testimony_.head = fairness.head();
}

void Proof::ask_for_log() {
  due_ = false;
  Testimony& testimony = asked_.emplace(testimony_);
  for (const v1::Event& event : visit_.snapshot().log()) {
    if (event.has_rolled()) testimony.rolls.push_back(event);
  }
  visit_.ask("dice-log");
}

Verdict Proof::verdict_on(std::uint64_t seq) const {
  if (!findings_ || !findings_->has_value()) return Verdict::unchecked;
  const Verdicts& verdicts = findings_->value();
  const auto found = verdicts.find(seq);
  return found == verdicts.end() ? Verdict::unchecked : found->second;
}

bool Proof::found_breach() const {
  return findings_ && !findings_->has_value() && findings_->error().code == "breach";
}

std::string_view verdict_words(Verdict verdict) {
  switch (verdict) {
    case Verdict::verified:
      return "Faces verified: they follow from the secret whose commitment you saw before it was "
             "revealed. The total was not recomputed.";
    case Verdict::follows_from_log:
      return "Faces recomputed from the revealed secret. You came after the reveal, so only the "
             "log vouches for its commitment. The total was not recomputed.";
    case Verdict::unchecked:
      break;
  }
  return "";
}

}  // namespace gasthaus::desktop
