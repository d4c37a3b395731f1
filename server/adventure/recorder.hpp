#pragma once

#include <string>

#include "dice/roll.hpp"

namespace gasthaus::v1 {
class AdventureEvent;
class Audience;
}  // namespace gasthaus::v1

namespace gasthaus::stored::v1 {
class AdventureSecret;
}

namespace gasthaus::adventure {

// How a roll shows in the dice log.
struct Purpose {
  std::string reason;
  std::string subject;  // The hero or enemy who rolls, if any.
  bool hidden = false;  // From all, the host too: it would give away a field.
};

// Takes down what happens in one turn, and rolls its dice.
class Recorder {
 public:
  virtual ~Recorder() = default;
  virtual void record(v1::AdventureEvent event) = 0;
  virtual void record_for(const v1::Audience& audience, v1::AdventureEvent event) = 0;
  virtual void record(stored::v1::AdventureSecret secret) = 0;

  // Logs the roll, unless it fails.
  virtual dice::Result<dice::Roll> roll(const dice::Formula& formula,
                                        const dice::Variables& variables,
                                        const Purpose& purpose) = 0;
};

}  // namespace gasthaus::adventure
