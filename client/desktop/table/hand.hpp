#pragma once

#include <optional>
#include <variant>

#include "desktop/table/cue.hpp"

namespace gasthaus::desktop {

// What this player is doing at the table, and what a click or a key therefore means. All places
// are in metres.
class Hand {
 public:
  struct Empty {};
  struct Aiming {
    std::uint32_t ball;
    Vec line;
    std::optional<Vec> taken_at;   // Where the ball was clicked, if it was.
    bool follows_pointer = false;  // Not yet, if the keyboard took it.
  };
  struct Carrying {
    std::uint32_t ball;
    Vec place;
  };
  // First the ball is clicked, and then the pocket.
  struct Calling {
    std::optional<std::uint32_t> ball;
  };
  using Doing = std::variant<Empty, Aiming, Carrying, Calling>;

  // The table at rest, with any spare balls among its `balls`.
  struct Scene {
    const v1::TableState& state;
    std::span<const BallInView> balls;
    std::uint32_t seat;
  };

  // What the next shot carries besides its aim.
  struct ShotOptions {
    Vec tip;
    std::optional<v1::CalledShot> call;
    bool safety = false;
    bool push_out = false;
  };

  const Doing& doing() const { return doing_; }

  // Lets go of what the table no longer allows, and takes up a ball in hand as the turn begins.
  void follow(const Scene& scene);

  // Balls are rolling, so whatever it held or meant to do is over.
  void withdraw();

  // The ball that a click here would take.
  std::optional<std::uint32_t> ball_under(const Scene& scene, Vec pointer) const;

  void point(const Scene& scene, Vec pointer);
  std::optional<v1::TableCommand> click(const Scene& scene, Vec pointer);

  // By keyboard: the next ball; a turn of the cue, a move of what is carried, or the next pocket to
  // call; and the click.
  void take_next_ball(const Scene& scene);
  void nudge(const Scene& scene, Vec by);
  std::optional<v1::TableCommand> confirm(const Scene& scene);

  void pick_up(const Scene& scene, std::uint32_t ball);
  void begin_call() { doing_ = Calling{}; }

  // False if it held nothing.
  bool let_go();

  // Whether the pointer holds the cue, so that a click anywhere is meant for it.
  bool is_drawing_cue() const;

  // The shot as it is aimed now.
  std::optional<v1::Shoot> shot(const v1::TableState& state) const;

  bool power = false;
  ShotOptions extras;

 private:
  bool may_take(const Scene& scene, std::uint32_t ball) const;
  void call(const Scene& scene, Vec pointer);

  Doing doing_;
  bool had_ball_in_hand_ = false;
};

}  // namespace gasthaus::desktop
