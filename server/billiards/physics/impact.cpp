#include "billiards/physics/impact.hpp"

#include <algorithm>

namespace gasthaus::billiards {
namespace {

constexpr int most_rounds = 2000;
constexpr int most_sweeps = 200;

// Friction presses touching balls together again. Without a least speed at which they part, they
// would meet ever more often without end.
constexpr double least_parting = 1e-4;
// A sliding ball can press for seconds, so it parts fast enough to stay away for twice this long.
constexpr double respite_seconds = 0.0025;
// Balls that it pushes along in a train part at this share of their speed.
constexpr double train_slack = 0.2;
constexpr double fastest_least_parting = 0.01;
// Balls that have less energy than this for each round that they have taken cannot afford to part,
// and stop. They would have crept on for micrometres.
constexpr double spent_energy = 2 * least_parting * least_parting;

// Han (2005): a rigid cushion with friction, whose nose is above the ball's centre. At the WPA's
// height of 63.5% of a ball, the impulse points downward by the angle of this sine and cosine.
constexpr double cushion_restitution = 0.85;
constexpr double cushion_friction = 0.2;
constexpr double nose_sine = 0.27;
constexpr double nose_cosine = 0.962860322165162;
// The slate takes the downward part, which leaves this along the cloth.
constexpr double cushion_rebound = (1 + cushion_restitution) * nose_cosine * nose_cosine - 1;

bool is_cushion(const Impact::Contact& contact) { return contact.second == Impact::no_ball; }

Vec sliding_acceleration(const Body& body) {
  const double slip = length(body.slip());
  return slip > negligible_speed ? body.slip() * (-sliding_deceleration / slip) : Vec{};
}

}  // namespace

void Impact::gather(std::span<const Motion> motions, std::span<const int> present, int ball,
                    double now) {
  members_.assign(1, {ball, motions[ball].at(now)});
  contacts_.clear();
  const double reach = 2 * physics_.table->ball_radius + 2 * touching_gap;

  for (int first = 0; first < std::ssize(members_); ++first) {
    gather_cushions(first);
    const Vec position = members_[first].body.position;
    for (const int other : present) {
      const Vec offset = position - motions[other].position_at(now);
      if (squared(offset) > reach * reach) continue;
      const int second = std::ranges::find(members_, other, &Member::ball) - members_.begin();
      if (second <= first) continue;
      if (second == std::ssize(members_)) members_.push_back({other, motions[other].at(now)});
      contacts_.push_back({.first = first, .second = second, .normal = unit(offset)});
    }
  }
}

void Impact::gather_cushions(int member) {
  const Table& table = *physics_.table;
  const Vec position = members_[member].body.position;
  if (table.open_cloth().grown(-2 * touching_gap).meets({position, position})) return;

  const double reach = table.ball_radius + 2 * touching_gap;
  const std::size_t earlier = contacts_.size();
  for (int index = 0; index < std::ssize(table.cushions); ++index) {
    const Cushion& cushion = table.cushions[index];
    if (dot(position - cushion.from, cushion.normal()) > reach) continue;
    const Vec nearest = cushion.nearest_to(position);
    if (squared(position - nearest) > reach * reach) continue;

    const bool at_nose = nearest == cushion.from || nearest == cushion.to;
    const Vec normal = at_nose ? unit(position - nearest) : cushion.normal();
    // A nose belongs to both its rail and its jaw.
    const auto is_same = [&](const Contact& other) { return other.normal == normal; };
    if (std::ranges::none_of(std::span(contacts_).subspan(earlier), is_same)) {
      contacts_.push_back({.first = member, .cushion = index, .normal = normal});
    }
  }
}

bool Impact::resolve() {
  for (int round = 0; round < most_rounds; ++round) {
    if (!find_pushes()) return true;
    play_round(round);
  }
  for (Member& member : members_) member = {member.ball, {.position = member.body.position}, true};
  return false;
}

double Impact::opening_speed(const Contact& contact) const {
  const Vec other = is_cushion(contact) ? Vec{} : members_[contact.second].body.velocity;
  return dot(members_[contact.first].body.velocity - other, contact.normal);
}

double Impact::least_parting_speed(const Contact& contact) const {
  if (physics_.model == Model::classic) return least_parting;
  const Body& first = members_[contact.first].body;
  const Body second = is_cushion(contact) ? Body{} : members_[contact.second].body;
  const double pressure =
      dot(sliding_acceleration(second) - sliding_acceleration(first), contact.normal);
  const double shared_speed = std::min(length(first.velocity), length(second.velocity));
  return std::min(std::max({least_parting, pressure * respite_seconds, shared_speed * train_slack}),
                  fastest_least_parting);
}

Vec3 Impact::surface_normal(const Contact& contact) const {
  return is_cushion(contact) ? raised(contact.normal * nose_cosine, -nose_sine)
                             : raised(contact.normal);
}

Vec3 Impact::surface_slip(const Contact& contact) const {
  const Body& first = members_[contact.first].body;
  const Body second = is_cushion(contact) ? Body{} : members_[contact.second].body;
  const Vec3 normal = surface_normal(contact);
  const Vec3 relative =
      raised(first.velocity - second.velocity) - cross(first.spin + second.spin, normal);
  return relative - normal * dot(relative, normal);
}

bool Impact::find_pushes() {
  const bool spins = physics_.model == Model::spin;
  pushes_.clear();
  pushes_on_.assign(members_.size(), 0);
  hastened_ = false;

  for (Contact& contact : contacts_) {
    const double closing = -opening_speed(contact);
    if (closing <= negligible_speed) continue;
    contact.speed = std::max(contact.speed, closing);

    const double restitution = is_cushion(contact) ? cushion_rebound : physics_.ball_restitution;
    double parting = spins ? closing * restitution : closing;
    if (parting < fastest_least_parting) {
      const double least = least_parting_speed(contact);
      hastened_ = hastened_ || parting < least;
      parting = std::max(parting, least);
    }
    pushes_.push_back({&contact, parting, spins ? surface_slip(contact) : Vec3{}});
    ++pushes_on_[contact.first];
    if (!is_cushion(contact)) ++pushes_on_[contact.second];
  }
  return !pushes_.empty();
}

void Impact::apply(const Contact& contact, Vec impulse) {
  Vec& first = members_[contact.first].body.velocity;
  first = first + impulse;
  if (is_cushion(contact)) return;
  Vec& second = members_[contact.second].body.velocity;
  second = second - impulse;
}

// Finds the impulses that give all pushes their parting speeds at once, by projected Gauss-Seidel.
void Impact::push_apart() {
  const bool coupled = std::ranges::max(pushes_on_) > 1;
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    double largest_change = 0;
    double largest_impulse = 0;
    for (Push& push : pushes_) {
      const Contact& contact = *push.contact;
      const double lacking = push.parting_speed - opening_speed(contact);
      const double change = std::max(is_cushion(contact) ? lacking : lacking / 2, -push.impulse);
      apply(contact, contact.normal * change);
      push.impulse += change;
      largest_change = std::max(largest_change, std::abs(change));
      largest_impulse = std::max(largest_impulse, push.impulse);
    }
    if (!coupled || largest_change <= 1e-15 * std::max(largest_impulse, 1.0)) return;
  }
}

// Coulomb friction, up to the impulse that would end the slip. A ball shares that limit among its
// pushes, so that together they cannot overshoot.
void Impact::rub(const Push& push) {
  const Contact& contact = *push.contact;
  const double slip = std::sqrt(dot(push.slip, push.slip));
  if (slip <= negligible_speed || !(is_cushion(contact) || physics_.balls_throw)) return;

  const double size =
      is_cushion(contact)
          ? std::min(cushion_friction * push.impulse / nose_cosine,
                     slip / (3.5 * pushes_on_[contact.first]))
          : std::min(ball_friction(slip) * push.impulse,
                     slip / (3.5 * (pushes_on_[contact.first] + pushes_on_[contact.second])));
  const Vec3 impulse = push.slip * (-size / slip);
  apply(contact, impulse.flat());

  const Vec3 twist = cross(impulse, surface_normal(contact)) * 2.5;
  for (const int member : {contact.first, contact.second}) {
    if (member != no_ball) members_[member].body.spin = members_[member].body.spin + twist;
  }
}

double Impact::energy() const {
  double energy = 0;
  for (const Member& member : members_) energy += member.body.energy();
  return energy;
}

void Impact::play_round(int round) {
  // One plain contact cannot add energy. Whatever else does is scaled back.
  const bool may_gain = hastened_ || pushes_.size() > 1;
  const double before = may_gain ? energy() : 0;
  push_apart();
  if (physics_.model == Model::spin) {
    for (const Push& push : pushes_) rub(push);
  }
  for (std::size_t i = 0; i < members_.size(); ++i) members_[i].struck |= pushes_on_[i] > 0;

  const double after = may_gain ? energy() : 0;
  if (after <= before) return;
  const double scale = before < spent_energy * (round + 1) ? 0 : std::sqrt(before / after);
  for (Member& member : members_) {
    member.struck |= member.body.energy() > 0;
    member.body.velocity = member.body.velocity * scale;
    member.body.spin = member.body.spin * scale;
  }
}

}  // namespace gasthaus::billiards
