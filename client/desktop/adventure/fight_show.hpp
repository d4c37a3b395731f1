#pragma once

#include <deque>
#include <optional>

#include "desktop/room/log_line.hpp"

namespace gasthaus::desktop {

// A round arrives all at once. This plays it blow by blow, holding back each one's results until
// it has been struck.
class FightShow {
 public:
  using Heroes = google::protobuf::RepeatedPtrField<v1::Hero>;

  static constexpr double seconds_per_blow = 0.8;

  // The room's events, as they arrive.
  void take(const v1::Event& event);

  // Leaves out what has yet to be played.
  void skip();

  // Goes on to what is due at `now`. With nothing left to play, it shows `adventure`.
  void advance(double now, const v1::AdventureView& adventure);

  // Null if there is no fight to show.
  const v1::Fight* fight() const { return fight_ ? &*fight_ : nullptr; }
  const Heroes& heroes() const { return heroes_; }

  // The blow or the ending that is being shown, and since when.
  const v1::AdventureEvent* playing() const { return playing_ ? &playing_->adventure() : nullptr; }
  double playing_since() const { return playing_since_; }

  Withheld withheld() const;

 private:
  void apply(const v1::AdventureEvent& event);

  std::deque<v1::Event> waiting_;
  std::optional<v1::Fight> fight_;
  Heroes heroes_;
  std::optional<v1::Event> playing_;
  double playing_since_ = 0;
};

}  // namespace gasthaus::desktop
