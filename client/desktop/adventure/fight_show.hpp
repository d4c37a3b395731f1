#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "gasthaus/v1/adventure.pb.h"

namespace gasthaus::desktop {

// A round arrives all at once. This plays it blow by blow, holding back each one's results until
// it has been struck.
class FightShow {
 public:
  static constexpr double seconds_per_blow = 0.9;

  // Events of the adventure, as they arrive.
  void take(const v1::AdventureEvent& event);

  // Goes on to what is due at `now`. With nothing left to play, it shows `adventure`.
  void advance(double now, const v1::AdventureView& adventure);

  // Null if there is no fight to show.
  const v1::Fight* fight() const { return fight_ ? &*fight_ : nullptr; }
  const std::vector<v1::Hero>& heroes() const { return heroes_; }

  // The blow or the ending that is being shown, and since when.
  const v1::AdventureEvent* playing() const { return playing_ ? &*playing_ : nullptr; }
  double playing_since() const { return playing_since_; }

 private:
  void apply(const v1::AdventureEvent& event);

  std::deque<v1::AdventureEvent> waiting_;
  std::optional<v1::Fight> fight_;
  std::vector<v1::Hero> heroes_;
  std::optional<v1::AdventureEvent> playing_;
  double playing_since_ = 0;
};

}  // namespace gasthaus::desktop
