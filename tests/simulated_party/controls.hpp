#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "adventure/script/solo.hpp"

namespace gasthaus::tests {

// A game that is played only by the steps of `gasthaus play`, which it writes down.
class Controls {
 public:
  Controls(std::shared_ptr<const adventure::Adventure> adventure, std::string_view seed);

  // Throws if the step is refused.
  void step(const std::string& line);
  void choose(const std::string& id) { step("choose " + id); }
  void act_as(const adventure::Hero& hero) { step("as " + hero.name); }

  const adventure::Solo& solo() const { return solo_; }
  adventure::Situation situation() const { return solo_.situation(); }
  const adventure::World& world() const { return solo_.situation().world(); }
  const adventure::Names& script() const { return script_; }

 private:
  adventure::Solo solo_;
  adventure::Names script_;
};

}  // namespace gasthaus::tests
