#include <box2d/box2d.h>
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "billiards/measures.hpp"
#include "billiards/physics/layout.hpp"

namespace gasthaus::billiards::bench {
namespace {

struct Trial {
  Balls balls;
  Stroke stroke;
};

b2Vec2 to_box2d(Vec vector) { return {static_cast<float>(vector.x), static_cast<float>(vector.y)}; }

// The baseline: the same table and balls as bullet bodies, 240 steps a second, slowing by
// 0.25 m/s², cushions of 0.8. Balls at rest fall asleep.
class Box2dTable : b2ContactListener {
 public:
  explicit Box2dTable(const Trial& trial) {
    world_.SetContactListener(this);
    const b2BodyDef frame;
    cushions_ = world_.CreateBody(&frame);
    for (const Cushion& cushion : pool_table().cushions) {
      b2EdgeShape edge;
      edge.SetTwoSided(to_box2d(cushion.from), to_box2d(cushion.to));
      attach(*cushions_, edge);
    }
    for (const Ball& ball : trial.balls) add(ball, trial.stroke);
  }

  // Until all is at rest. Returns how long that is on the table.
  double run() {
    int steps = 0;
    for (bool moving = true; moving; ++steps) {
      world_.Step(step_seconds, 8, 3);
      std::erase_if(balls_, [&](b2Body* ball) { return drops(*ball); });
      moving = false;
      for (b2Body* ball : balls_) moving = slow_down(*ball) || moving;
    }
    return steps * step_seconds;
  }

 private:
  static constexpr float step_seconds = 1.0F / 240;

  static void attach(b2Body& body, const b2Shape& shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 0.95F;
    fixture.restitutionThreshold = 0;
    body.CreateFixture(&fixture);
  }

  void add(const Ball& ball, const Stroke& stroke) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.bullet = true;
    body.fixedRotation = true;
    body.position = to_box2d(ball.position);
    if (ball.number == stroke.ball) body.linearVelocity = to_box2d(unit(stroke.aim) * stroke.speed);
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(pool_table().ball_radius);
    balls_.push_back(world_.CreateBody(&body));
    attach(*balls_.back(), circle);
  }

  void BeginContact(b2Contact* contact) override {
    if (contact->GetFixtureA()->GetBody() == cushions_) contact->SetRestitution(0.8F);
  }

  bool drops(b2Body& ball) {
    const Vec at{ball.GetPosition().x, ball.GetPosition().y};
    if (pool_table().open_cloth().meets({at, at})) return false;
    const bool dropped = std::ranges::any_of(pool_table().pockets, [&](const Pocket& pocket) {
      return squared(at - pocket.centre) < pocket.radius * pocket.radius;
    });
    if (dropped) world_.DestroyBody(&ball);
    return dropped;
  }

  // Says whether it still moves.
  static bool slow_down(b2Body& ball) {
    const float speed = ball.GetLinearVelocity().Length();
    const float slower = std::max(speed - 0.25F * step_seconds, 0.0F);
    if (speed > 0) ball.SetLinearVelocity(slower / speed * ball.GetLinearVelocity());
    return slower > 0;
  }

  b2World world_{{0, 0}};
  b2Body* cushions_ = nullptr;
  std::vector<b2Body*> balls_;
};

std::vector<Trial> breaks(Random& random) {
  std::vector<Trial> trials(100);
  for (Trial& trial : trials) {
    trial.balls = triangle(pool_table(), 16);
    trial.balls[white].position.y += random.between(-0.3, 0.3);
    const Vec goal = pool_table().foot_spot() + Vec{0, random.between(-0.01, 0.01)};
    trial.stroke = {white, goal - trial.balls[white].position, 8};
  }
  return trials;
}

std::vector<Trial> scattered_shots(Random& random) {
  std::vector<Trial> trials(300);
  for (Trial& trial : trials) {
    trial.balls = scattered(pool_table(), numbers_from(0, 8), random);
    const Vec goal = trial.balls[1].position + random.in_unit_circle() * 0.04;
    trial.stroke = {white, goal - trial.balls[white].position, random.between(1, 4)};
  }
  return trials;
}

struct Cost {
  double cpu = never;  // Seconds for each shot.
  double played = 0;   // How long one lasts on the table.
};

// The quickest of five passes, which is the one least disturbed.
template <class Play>
Cost cost_of(const std::vector<Trial>& trials, const Play& play) {
  Cost cost;
  for (int pass = 0; pass < 5; ++pass) {
    const double start = cpu_seconds();
    cost.played = 0;
    for (const Trial& trial : trials) cost.played += play(trial) / trials.size();
    cost.cpu = std::min(cost.cpu, (cpu_seconds() - start) / trials.size());
  }
  return cost;
}

bool compare(std::string_view what, Model model, const std::vector<Trial>& trials, double aim) {
  const Cost theirs = cost_of(trials, [](const Trial& trial) { return Box2dTable(trial).run(); });
  const Cost ours = cost_of(trials, [&](const Trial& trial) {
    return simulate({.model = model}, trial.balls, trial.stroke).duration;
  });
  const double ratio = theirs.cpu / ours.cpu;
  fmt::print(
      "{:<8}{:<28}{:>8.1f} µs for {:4.1f} s   Box2D {:>6.0f} µs for {:4.1f} s   "
      "{:4.0f} times as fast (aim: {})\n",
      name_of(model), what, ours.cpu * 1e6, ours.played, theirs.cpu * 1e6, theirs.played, ratio,
      aim);
  return ratio >= aim;
}

}  // namespace

bool measure_speed() {
  Random random(1);
  const std::vector<Trial> racks = breaks(random);
  const bool spin_breaks = compare("16-ball break at 8 m/s", Model::spin, racks, 12);
  const bool spin_shots =
      compare("nine balls at 1 to 4 m/s", Model::spin, scattered_shots(random), 50);
  return compare("16-ball break at 8 m/s", Model::classic, racks, 40) && spin_breaks && spin_shots;
}

}  // namespace gasthaus::billiards::bench
