#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/allowance.hpp"
#include "base/moment.hpp"
#include "gasthaus/v1/frame.pb.h"
#include "room/live/surroundings.hpp"

namespace gasthaus::room {

// Carries out one game's errands, one at a time.
class ErrandRunner {
 public:
  using Play = std::function<void(const v1::ClientFrame& command)>;

  // `play` is never called once this is gone. It gets an empty command if the thinking has failed.
  // Thinking is charged to `payer`, if there is one, and is put off while that is in debt.
  ErrandRunner(const Surroundings& surroundings, Play play,
               std::shared_ptr<Allowance> payer = nullptr);

  // Starts the errand, unless it is the one under way or the last one done, and drops any other.
  void want(std::optional<Errand<v1::ClientFrame>> errand);

  // Lets want() start the last one again, after it has come to nothing.
  void forget_if_done();

 private:
  struct Run {
    Errand<v1::ClientFrame> errand;
    std::unique_ptr<Alarm> alarm;
    bool done = false;
  };

  void think_when_paid();
  void think();

  const Surroundings& surroundings_;
  Play play_;
  std::shared_ptr<Allowance> payer_;
  std::shared_ptr<Run> run_;
};

}  // namespace gasthaus::room
