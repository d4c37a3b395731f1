#include "billiards/wire/messages.hpp"

#include <algorithm>
#include <cmath>

namespace gasthaus::billiards {
namespace {

using Kind = ShotEvent::Kind;

// Balls that are pressed together meet many times, too softly to be heard.
constexpr double audible_speed = 0.01;

// The part of a ball's angular velocity that is not rolling.
Vec3 spin_beyond_rolling(const Body& body, double radius) {
  return raised(body.spin.flat() - left_of(body.velocity), body.spin.z) * (1 / radius);
}

void write_spin(Vec3 spin, v1::BallSpin& message) {
  message.set_x(static_cast<float>(spin.x));
  message.set_y(static_cast<float>(spin.y));
  message.set_z(static_cast<float>(spin.z));
}

v1::Piece piece_message(const Motion& motion, double until, double radius) {
  v1::Piece piece;
  piece.set_time(static_cast<float>(motion.start));
  piece.set_x(static_cast<float>(motion.body.position.x));
  piece.set_y(static_cast<float>(motion.body.position.y));
  piece.set_vx(static_cast<float>(motion.body.velocity.x));
  piece.set_vy(static_cast<float>(motion.body.velocity.y));
  piece.set_ax(static_cast<float>(motion.acceleration.x));
  piece.set_ay(static_cast<float>(motion.acceleration.y));
  if (motion.phase == Phase::sliding || motion.body.spin.z != 0) {
    write_spin(spin_beyond_rolling(motion.body, radius), *piece.mutable_spin());
    write_spin(spin_beyond_rolling(motion.at(until), radius), *piece.mutable_end_spin());
  }
  return piece;
}

// Balls that push each other along change their motion every millisecond, by too little to see.
bool looks_the_same(const Motion& earlier, const Motion& motion, double until) {
  return motion.moves() && until - motion.start < 0.005 &&
         length(earlier.position_at(until) - motion.position_at(until)) < 0.00005;
}

v1::Path path_message(int ball, std::span<const Motion> motions, const Shot& shot, double duration,
                      double radius) {
  v1::Path path;
  path.set_ball(ball);
  double end = duration;
  for (const ShotEvent& event : shot.events) {
    if (event.kind != Kind::pocket || event.ball != ball) continue;
    end = event.time;
    path.set_potted_at(static_cast<float>(end));
  }
  const Motion* sent = nullptr;
  for (std::size_t i = 0; i < motions.size() && motions[i].start <= end; ++i) {
    const Motion& motion = motions[i];
    const double until = i + 1 < motions.size() ? std::min(motions[i + 1].start, end) : end;
    if (sent != nullptr && looks_the_same(*sent, motion, until)) continue;
    *path.add_pieces() = piece_message(motion, until, radius);
    sent = &motion;
  }
  return path;
}

v1::Contact contact_message(const ShotEvent& event) {
  v1::Contact contact;
  contact.set_time(static_cast<float>(event.time));
  contact.set_kind(event.kind == Kind::ball      ? v1::CONTACT_KIND_BALL
                   : event.kind == Kind::cushion ? v1::CONTACT_KIND_CUSHION
                                                 : v1::CONTACT_KIND_POCKET);
  contact.set_speed(static_cast<float>(event.speed));
  contact.add_balls(event.ball);
  if (event.kind == Kind::ball) contact.add_balls(event.other);
  return contact;
}

}  // namespace

v1::TableShape shape_message(const Table& table) {
  v1::TableShape shape;
  shape.set_name(std::string(table.name));
  shape.set_length(table.length);
  shape.set_width(table.width);
  shape.set_ball_radius(table.ball_radius);
  for (const Pocket& pocket : table.pockets) {
    v1::Pocket& message = *shape.add_pockets();
    message.set_x(pocket.centre.x);
    message.set_y(pocket.centre.y);
    message.set_radius(pocket.radius);
  }
  for (const Cushion& cushion : table.cushions) {
    v1::Cushion& message = *shape.add_cushions();
    message.set_x1(cushion.from.x);
    message.set_y1(cushion.from.y);
    message.set_x2(cushion.to.x);
    message.set_y2(cushion.to.y);
  }
  return shape;
}

v1::Shot shot_message(const Table& table, std::span<const Ball> before, const Shot& shot,
                      std::int64_t start_ms) {
  v1::Shot message;
  message.set_start_ms(start_ms);
  message.set_duration(shot.events.empty() ? 0 : shot.events.back().time);
  for (std::size_t i = 0; i < before.size(); ++i) {
    *message.add_paths() =
        path_message(before[i].number, shot.paths[i], shot, message.duration(), table.ball_radius);
  }
  for (const ShotEvent& event : shot.events) {
    const bool is_knock = event.kind == Kind::ball || event.kind == Kind::cushion;
    if (event.kind == Kind::pocket || (is_knock && event.speed >= audible_speed)) {
      *message.add_contacts() = contact_message(event);
    }
  }
  return message;
}

std::int64_t end_ms(const v1::Shot& shot) {
  return shot.start_ms() + static_cast<std::int64_t>(shot.duration() * 1000);
}

Stroke stroke_in(const v1::Shoot& shoot) {
  return {static_cast<int>(shoot.ball()),
          {shoot.aim_x(), shoot.aim_y()},
          shoot.speed(),
          {shoot.tip_x(), shoot.tip_y()}};
}

v1::Shoot shoot_message(const Stroke& stroke) {
  v1::Shoot shoot;
  shoot.set_ball(stroke.ball);
  shoot.set_aim_x(stroke.aim.x);
  shoot.set_aim_y(stroke.aim.y);
  shoot.set_speed(stroke.speed);
  shoot.set_tip_x(stroke.tip.x);
  shoot.set_tip_y(stroke.tip.y);
  return shoot;
}

}  // namespace gasthaus::billiards
