#include "billiards_soak/audit.hpp"

#include <algorithm>

namespace gasthaus::billiards::soak {
namespace {

// Near a contact. Two balls cannot sink into each other by 0.003 mm between two such strides.
constexpr double least_stride = 0.001;
constexpr double energy_rounding = 1e-11;

// A ball's path, and when it ends in a pocket or with the shot.
struct Track {
  std::span<const Motion> motions;
  double end = 0;
  bool potted = false;

  double end_of(std::size_t i) const { return i + 1 < motions.size() ? motions[i + 1].start : end; }
};

// Whether `clearance` stays from 0 up for a point that moves like `motion`. It must not change by
// more than the point moves.
template <class Clearance>
bool stays_clear(const Motion& motion, double from, double to, const Clearance& clearance) {
  const double fastest = std::max(length(motion.velocity_at(from)), length(motion.velocity_at(to)));
  double time = from;
  while (true) {
    const double room = clearance(motion.position_at(time));
    if (!(room >= 0)) return false;
    if (time == to || fastest == 0) return true;
    time = std::min(to, time + std::max(room, least_stride) / fastest);
  }
}

bool stays_on_table(const Table& table, const Track& track) {
  const Box cloth = table.open_cloth();
  const auto clearance = [&](Vec at) {
    const double room = std::min(
        {at.x - cloth.low.x, at.y - cloth.low.y, cloth.high.x - at.x, cloth.high.y - at.y});
    return room > 0 ? room : table.holds(at) ? 0 : -1;
  };
  for (std::size_t i = 0; i < track.motions.size(); ++i) {
    const Motion& motion = track.motions[i];
    if (!stays_clear(motion, motion.start, track.end_of(i), clearance)) return false;
  }
  return true;
}

bool stay_apart(const Table& table, const Track& one, const Track& other) {
  const auto clearance = [&](Vec offset) {
    return length(offset) - 2 * table.ball_radius + touching_gap;
  };
  for (std::size_t i = 0, j = 0; i < one.motions.size() && j < other.motions.size();) {
    const Motion& a = one.motions[i];
    const Motion& b = other.motions[j];
    const double from = std::max(a.start, b.start);
    const double to = std::min(one.end_of(i), other.end_of(j));
    const Motion relative{.start = from,
                          .body = {a.position_at(from) - b.position_at(from),
                                   a.velocity_at(from) - b.velocity_at(from)},
                          .acceleration = a.acceleration - b.acceleration};
    if (!stays_clear(relative, from, to, clearance)) return false;
    ++(one.end_of(i) == to ? i : j);
  }
  return true;
}

bool has_no_jump(const Track& track) {
  for (std::size_t i = 1; i < track.motions.size(); ++i) {
    const Motion& next = track.motions[i];
    if (length(track.motions[i - 1].position_at(next.start) - next.body.position) > 1e-11)
      return false;
  }
  return true;
}

// Neither along any motion, nor in sum over the motions that begin at one instant.
bool gains_no_energy(std::span<const Track> tracks, double at_first) {
  std::vector<std::pair<double, double>> gains;
  const double allowed = energy_rounding * at_first;
  for (const Track& track : tracks) {
    for (std::size_t i = 0; i < track.motions.size(); ++i) {
      const Motion& motion = track.motions[i];
      const double left = motion.at(track.end_of(i)).energy();
      if (left > motion.body.energy() + allowed) return false;
      if (i + 1 == track.motions.size()) break;
      gains.emplace_back(track.end_of(i), track.motions[i + 1].body.energy() - left);
    }
  }
  std::ranges::sort(gains);
  double sum = 0;
  for (std::size_t i = 0; i < gains.size(); ++i) {
    sum += gains[i].second;
    if (i + 1 < gains.size() && gains[i + 1].first == gains[i].first) continue;
    if (sum > allowed) return false;
    sum = 0;
  }
  return true;
}

std::vector<Track> tracks_of(const Balls& before, const Shot& shot) {
  std::vector<Track> tracks;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const auto drop = std::ranges::find_if(shot.events, [&](const ShotEvent& event) {
      return event.kind == ShotEvent::Kind::pocket && event.ball == before[i].number;
    });
    const bool potted = drop != shot.events.end();
    tracks.push_back({shot.paths[i], potted ? drop->time : shot.duration, potted});
  }
  return tracks;
}

}  // namespace

std::string_view fault_in(const Scene& scene, const Shot& shot) {
  const Table& table = *scene.physics.table;
  if (shot.cut_short) return "it was cut short";
  const std::vector<Track> tracks = tracks_of(scene.balls, shot);
  double at_first = 0;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const Track& track = tracks[i];
    at_first += track.motions.front().body.energy();
    if (!track.potted && track.motions.back().phase != Phase::resting) return "a ball never rests";
    if (!has_no_jump(track)) return "a ball jumps";
    if (!stays_on_table(table, track)) return "a ball escapes";
    for (std::size_t j = 0; j < i; ++j) {
      if (!stay_apart(table, track, tracks[j])) return "two balls overlap";
    }
  }
  const double tip = scene.physics.model == Model::spin ? squared(scene.stroke.tip) : 0;
  const double given = scene.stroke.speed * scene.stroke.speed * (0.5 + 1.25 * tip);
  const bool gains = at_first > given * (1 + energy_rounding) || !gains_no_energy(tracks, given);
  return gains ? "energy is gained" : "";
}

}  // namespace gasthaus::billiards::soak
