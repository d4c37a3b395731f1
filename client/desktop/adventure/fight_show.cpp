#include "desktop/adventure/fight_show.hpp"

#include <algorithm>

namespace gasthaus::desktop {
namespace {

bool takes_time(const v1::AdventureEvent& event) {
  return event.has_struck() || event.has_fight_ended();
}

}  // namespace

void FightShow::take(const v1::Event& event) {
  const v1::AdventureEvent& deed = event.adventure();
  if (takes_time(deed) || deed.has_fight_changed() || deed.has_hero_changed() || deed.has_told())
    waiting_.push_back(event);
  // Whoever plays on faster than the show, or looks elsewhere, does not want to see it all later.
  constexpr std::size_t most_waiting = 200;
  while (waiting_.size() > most_waiting) {
    apply(waiting_.front().adventure());
    waiting_.pop_front();
  }
}

void FightShow::advance(double now, const v1::AdventureView& adventure) {
  if (playing_ && now < playing_since_ + seconds_per_blow) return;
  if (playing_ && playing()->has_fight_ended()) fight_.reset();
  playing_.reset();
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const v1::AdventureEvent& event = waiting_.front().adventure();
    if (!takes_time(event) || !fight_) {
      apply(event);
    } else if (playing_) {
      return;
    } else {
      playing_ = waiting_.front();
      playing_since_ = now;
    }
  }
  if (playing_) return;
  fight_.reset();
  if (adventure.has_fight()) fight_ = adventure.fight();
  if (fight_) heroes_ = adventure.heroes();
}

void FightShow::skip() {
  waiting_.clear();
  playing_since_ -= seconds_per_blow;
}

Withheld FightShow::withheld() const {
  return playing_ && !waiting_.empty() ? Withheld{playing_->seq(), waiting_.back().seq()}
                                       : Withheld{};
}

void FightShow::apply(const v1::AdventureEvent& event) {
  if (event.has_fight_changed()) fight_ = event.fight_changed();
  if (!event.has_hero_changed()) return;
  const auto hero = std::ranges::find(heroes_, event.hero_changed().name(), &v1::Hero::name);
  if (hero != heroes_.end()) *hero = event.hero_changed();
}

}  // namespace gasthaus::desktop
