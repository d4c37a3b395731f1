#pragma once

#include <span>
#include <vector>

#include "billiards/physics/motion.hpp"

namespace gasthaus::billiards {

// Resolves one instant: balls that touch each other or a cushion trade impulses until none is
// closing. One object serves a whole shot, to keep its memory.
class Impact {
 public:
  static constexpr int no_ball = -1;

  // A ball that takes part.
  struct Member {
    int ball = 0;  // An index into the motions.
    Body body;
    bool struck = false;  // It took an impulse, so `body` is not what its motion says.
  };

  struct Contact {
    // Indices into the members. The second is `no_ball` for a cushion.
    int first = 0;
    int second = no_ball;
    int cushion = 0;
    Vec normal;        // Towards the first.
    double speed = 0;  // The fastest that it closed at, or 0 if it never did.
  };

  explicit Impact(const Physics& physics) : physics_(physics) {}

  // Takes `ball` and all that touches it, directly or through others. `present` lists the motions
  // of the balls that are on the table.
  void gather(std::span<const Motion> motions, std::span<const int> present, int ball, double now);

  // False if the balls are wedged so that impulses cannot part them. They are then stopped.
  bool resolve();

  std::span<const Member> members() const { return members_; }
  std::span<const Contact> contacts() const { return contacts_; }

 private:
  // A closing contact, for one round.
  struct Push {
    const Contact* contact = nullptr;
    double parting_speed = 0;
    Vec3 slip;  // Between the two surfaces, before the round.
    double impulse = 0;
  };

  void gather_cushions(int member);
  double opening_speed(const Contact& contact) const;
  double least_parting_speed(const Contact& contact) const;
  Vec3 surface_normal(const Contact& contact) const;
  Vec3 surface_slip(const Contact& contact) const;
  bool find_pushes();
  void apply(const Contact& contact, Vec impulse);
  void push_apart();
  void rub(const Push& push);
  double energy() const;
  void play_round(int round);

  Physics physics_;
  std::vector<Member> members_;
  std::vector<Contact> contacts_;
  std::vector<Push> pushes_;
  // For each member, how many of this round's pushes it is in.
  std::vector<int> pushes_on_;
  // Whether this round parts something faster than its restitution would.
  bool hastened_ = false;
};

}  // namespace gasthaus::billiards
