#include "dice/language/pool.hpp"

#include <algorithm>
#include <utility>

namespace gasthaus::dice {

Pool::Pool(const Term& term, Faces& faces, std::vector<std::uint32_t>& drawn, FormulaSpan place)
    : shape_(term.shape), faces_(faces), drawn_(drawn), place_(place), dice_(term.count) {
  for (Die& die : dice_) roll_into(die);
}

inline std::uint32_t Pool::draw(std::uint32_t sides) {
  if (std::ssize(drawn_) == max_dice) fail_too_many_dice(place_);
  return drawn_.emplace_back(faces_.draw(sides));
}

inline void Pool::roll_into(Die& die) {
  if (shape_.kind == DieKind::tens) return roll_tens_into(die);
  die.face = draw(shape_.sides);
  die.value = die.face - 1 + shape_.lowest();
}

void Pool::roll_tens_into(Die& die) {
  die.face = draw(10);
  for (std::int64_t i = 1; i < shape_.faces_per_die(); ++i) {
    const std::int64_t digits = 10 * (die.further_faces.emplace_back(draw(10)) - 1) + die.face - 1;
    const std::int64_t result = digits == 0 ? 100 : digits;
    if (i == 1 || (shape_.extra_tens > 0 ? result < die.value : result > die.value)) {
      die.value = result;
    }
  }
}

void Pool::apply(const Select& step) {
  std::vector<Die*> kept;
  kept.reserve(dice_.size());
  for (Die& die : dice_) {
    if (die.kept()) kept.push_back(&die);
  }
  const auto cut = kept.begin() + std::min<std::int64_t>(step.count, std::ssize(kept));
  std::ranges::nth_element(kept, cut, [&](const Die* one, const Die* other) {
    if (one->value == other->value) return one < other;
    return step.highest == (one->value > other->value);
  });
  std::for_each(step.keep ? cut : kept.begin(), step.keep ? kept.end() : cut,
                [](Die* die) { die->dropped = true; });
}

template <class Passes>
void Pool::roll_after(Passes passes, bool Die::* fate, bool once) {
  const auto is_hit = [&](const Die& die) { return die.kept() && passes(die.value); };
  if (std::ranges::none_of(dice_, is_hit)) return;

  std::vector<Die> before = std::exchange(dice_, {});
  dice_.reserve(2 * before.size());
  for (Die& die : before) {
    dice_.push_back(std::move(die));
    while (is_hit(dice_.back())) {
      dice_.back().*fate = true;
      roll_into(dice_.emplace_back());
      if (once) break;
    }
  }
}

void Pool::add_onto(Die& die, const Test& test) {
  for (std::int64_t last = die.value; test.passes(last);) {
    Die extra;
    roll_into(extra);
    last = extra.value;
    die.exploded = true;
    die.value += extra.value;
    die.further_faces.push_back(extra.face);
    for (const std::uint32_t face : extra.further_faces) die.further_faces.push_back(face);
  }
}

void Pool::apply(const Explode& step) {
  if (!step.onto_same_die) {
    roll_after([&](std::int64_t value) { return step.test.passes(value); }, &Die::exploded, false);
    return;
  }
  for (Die& die : dice_) {
    if (die.kept()) add_onto(die, step.test);
  }
}

void Pool::apply(const Reroll& step) {
  roll_after([&](std::int64_t value) { return step.passes(value); }, &Die::rerolled, step.once);
}

void Pool::apply(const Bound& step) {
  for (Die& die : dice_) {
    if (die.kept()) die.value = step.bounded(die.value);
  }
}

void Pool::apply(const Count& step) {
  counted_ = true;
  for (Die& die : dice_) {
    die.success = die.kept() && step.success.passes(die.value);
    die.failure = die.kept() && step.failure && step.failure->passes(die.value);
  }
}

std::int64_t Pool::total() const {
  std::int64_t total = 0;
  for (const Die& die : dice_) {
    if (!die.kept()) continue;
    total += counted_ ? int{die.success} - int{die.failure} : die.value;
    if (total > max_magnitude || total < -max_magnitude) fail_too_large(place_);
  }
  return total;
}

}  // namespace gasthaus::dice
