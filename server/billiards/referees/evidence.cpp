#include "billiards/referees/evidence.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

// A ball whose spin holds it against one cushion is not bouncing, in metres a second.
constexpr double clinging_speed = 0.05;

bool is_meeting_of(const ShotEvent& event, int ball) {
  return event.kind == ShotEvent::Kind::ball && (event.ball == ball || event.other == ball);
}

}  // namespace

bool includes(std::span<const int> numbers, int number) {
  return std::ranges::find(numbers, number) != numbers.end();
}

std::vector<int> Evidence::potted() const {
  std::vector<int> balls;
  for (const ShotEvent& event : events) {
    if (event.kind == ShotEvent::Kind::pocket) balls.push_back(event.ball);
  }
  return balls;
}

bool Evidence::dropped(int ball) const { return includes(potted(), ball); }

bool Evidence::call_was_made() const {
  return announced.call && std::ranges::any_of(events, [&](const ShotEvent& event) {
           return event.kind == ShotEvent::Kind::pocket && event.ball == announced.call->ball &&
                  event.other == announced.call->pocket;
         });
}

const ShotEvent* Evidence::first_hit_on(int ball) const {
  const auto hit = std::ranges::find_if(events, [&](const ShotEvent& event) {
    return is_meeting_of(event, struck) && is_meeting_of(event, ball);
  });
  return hit == events.end() ? nullptr : &*hit;
}

const ShotEvent* Evidence::first_hit() const { return first_hit_on(struck); }

bool Evidence::hit_first(std::span<const int> targets) const {
  return std::ranges::any_of(targets, [&](int target) {
    const ShotEvent* hit = first_hit_on(target);
    return hit != nullptr && hit->time == first_hit()->time;
  });
}

// A ball that lay against the cushion when it was struck or hit has not been driven to it.
bool Evidence::reaches_cushion(const ShotEvent& event) const {
  if (event.kind != ShotEvent::Kind::cushion) return false;
  if (event.ball == struck) return event.time > 0;
  const auto set_off = std::ranges::find_if(
      events, [&](const ShotEvent& other) { return is_meeting_of(other, event.ball); });
  return set_off == events.end() || set_off->time < event.time;
}

bool Evidence::cushion_after_hit() const {
  const ShotEvent* hit = first_hit();
  return hit != nullptr && std::ranges::any_of(events, [&](const ShotEvent& event) {
           return event.time >= hit->time && reaches_cushion(event);
         });
}

int Evidence::balls_driven_to_cushions() const {
  std::vector<int> driven;
  for (const ShotEvent& event : events) {
    if (event.ball != struck && !includes(driven, event.ball) && reaches_cushion(event)) {
      driven.push_back(event.ball);
    }
  }
  return static_cast<int>(driven.size());
}

int Evidence::cushions_before(const ShotEvent& event) const {
  int count = 0;
  int last_cushion = -1;
  for (const ShotEvent& earlier : events) {
    if (earlier.time >= event.time) break;
    if (earlier.ball != struck || !reaches_cushion(earlier)) continue;
    if (earlier.other != last_cushion || earlier.speed > clinging_speed) ++count;
    last_cushion = earlier.other;
  }
  return count;
}

}  // namespace gasthaus::billiards
