#include "billiards/physics/forecast.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

// Things that touch, and neither close nor part, may sink in this far before it is a contact. That
// keeps rounding from making contacts, and gives a real pressure a speed that can be answered.
constexpr double skin = 1e-12;

// A ball's motion relative to something else, from now on.
struct Approach {
  Vec offset;
  Vec velocity;
  Vec acceleration;
};

// What is measured of a gap: its width, and the speed at which it opens.
struct GapState {
  double gap;
  double speed;
};

// For things that touch and are not closing: rounding must not begin them inside one another.
GapState eased(GapState gap_state) {
  const bool idle = gap_state.speed < touching_gap;
  return {std::max(gap_state.gap, 0.0) + (idle ? skin : 0), std::max(gap_state.speed, 0.0)};
}

// Twice what the resolver takes for closing, so that it never finds nothing to do.
bool is_closing(GapState gap_state) { return gap_state.speed < -2 * negligible_speed; }

// How long it takes until the offset has shrunk to `distance`.
double time_to_reach(const Approach& approach, double distance, double span) {
  const auto& [offset, velocity, acceleration] = approach;
  const double apart = length(offset);
  double gap = apart - distance;
  double outward = dot(offset, velocity);
  if (gap <= touching_gap) {
    const GapState gap_state{gap, outward / apart};
    if (is_closing(gap_state)) return 0;
    gap = eased(gap_state).gap;
    outward = eased(gap_state).speed * apart;
  }

  // Most pairs never close the gap even along the line that joins them now.
  const double pull = dot(offset, acceleration);
  const double worst = pull > 0 ? std::clamp(-outward / pull, 0.0, span) : span;
  if (gap * apart + (outward + pull * worst / 2) * worst > 0) return never;

  return first_fall(Quartic{gap * (apart + distance), 2 * outward, squared(velocity) + pull,
                            dot(velocity, acceleration), squared(acceleration) / 4},
                    span);
}

// One ball's search for what it meets first.
class ContactSearch {
 public:
  ContactSearch(const Table& table, const Motion& motion, double now)
      : table_(table),
        now_(now),
        ball_{motion.position_at(now), motion.velocity_at(now), motion.acceleration},
        first_{.time = motion.end} {}

  const Forecast& first() const { return first_; }

  // The flat of a cushion. Its ends are noses, or out of a ball's reach.
  void watch(const Cushion& cushion) {
    const Vec normal = cushion.normal();
    const Vec offset = ball_.offset - cushion.from;
    GapState gap_state{dot(offset, normal) - table_.ball_radius, dot(ball_.velocity, normal)};
    const bool touches =
        std::abs(gap_state.gap) <= 2 * touching_gap && gap_state.gap <= touching_gap;
    if (touches)
      gap_state = is_closing(gap_state) ? GapState{0, gap_state.speed} : eased(gap_state);

    const double t =
        first_fall(gap_state.gap, gap_state.speed, dot(ball_.acceleration, normal) / 2);
    if (now_ + t >= first_.time) return;
    const Vec there = offset + (ball_.velocity + ball_.acceleration * (t / 2)) * t;
    const double way = dot(there, cushion.along);
    if (way >= 0 && way <= cushion.length) first_ = {now_ + t, Forecast::Kind::cushion};
  }

  void watch_pocket(int index) {
    const Pocket& pocket = table_.pockets[index];
    watch_point(pocket.centre, pocket.radius, Forecast::Kind::pocket, index);
    for (const int jaw : pocket.jaws) watch(table_.cushions[jaw]);
    // A ball that runs along a rail passes the nose.
    for (const Vec nose : pocket.noses) {
      watch_point(nose, table_.ball_radius - skin, Forecast::Kind::cushion, index);
    }
  }

 private:
  void watch_point(Vec point, double distance, Forecast::Kind kind, int index) {
    const Approach approach{ball_.offset - point, ball_.velocity, ball_.acceleration};
    const double time = now_ + time_to_reach(approach, distance, first_.time - now_);
    if (time < first_.time) first_ = {time, kind, index};
  }

  const Table& table_;
  double now_;
  Approach ball_;
  Forecast first_;
};

}  // namespace

Forecast forecast_alone(const Table& table, const Motion& motion, double now) {
  if (!motion.moves()) return {.time = motion.end};

  ContactSearch contact_search(table, motion, now);
  for (int rail = 0; rail < table.rails; ++rail) contact_search.watch(table.cushions[rail]);
  if (table.pockets.empty()) return contact_search.first();

  const Box sweep = motion.sweep(now, contact_search.first().time);
  for (int pocket = 0; pocket < std::ssize(table.pockets); ++pocket) {
    if (sweep.meets(table.pockets[pocket].reach)) contact_search.watch_pocket(pocket);
  }
  return contact_search.first();
}

double meeting_time(const Motion& one, const Motion& other, double ball_radius, double now,
                    double horizon) {
  const Approach approach{one.position_at(now) - other.position_at(now),
                          one.velocity_at(now) - other.velocity_at(now),
                          one.acceleration - other.acceleration};
  return now + time_to_reach(approach, 2 * ball_radius, horizon - now);
}

}  // namespace gasthaus::billiards
